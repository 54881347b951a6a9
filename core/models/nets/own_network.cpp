#include "core/models/nets/own_network.h"

#include "core/base/error.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

namespace plumbline::nets {
namespace {

boost::dll::shared_library loadTorchModule() {
    std::error_code unknown; // The module is then not found.
    const std::filesystem::path folder = boost::dll::program_location(unknown).parent_path();
    const std::filesystem::path beside = folder / PLUMBLINE_TORCH_MODULE;
    const std::filesystem::path file =
        std::filesystem::exists(beside) ? beside : folder / PLUMBLINE_MODULE_FOLDER / PLUMBLINE_TORCH_MODULE;
    if (!std::filesystem::exists(file)) {
        throw Error(Message::tr("A network of your own layers needs libtorch, and this copy of Plumbline was "
                                "built or installed without it. Every other regressor works."));
    }
    try {
        return boost::dll::shared_library(file);
    } catch (const std::system_error& failure) {
        throw Error(
            Message::tr("A network of your own layers needs libtorch, and %1 could not be loaded (%2). "
                        "Install libtorch, or choose another regressor.")
                .arg(file.lexically_normal().string())
                .arg(std::string(failure.what())));
    }
}

} // namespace

std::unique_ptr<Learner> layeredNetwork(const std::vector<LayerSpec>& layers, Extent input,
                                        std::uint64_t seed) {
    static const boost::dll::shared_library library = loadTorchModule();
    return std::unique_ptr<Learner>(
        library.get<MakeLayeredNetwork>("plumblineLayeredNetwork")(layers, input, seed));
}

} // namespace plumbline::nets
