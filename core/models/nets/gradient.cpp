#include "core/models/nets/gradient.h"

#include "core/base/error.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

namespace plumbline::nets {
namespace {

boost::dll::shared_library loadTorchModule() {
    const std::filesystem::path folder = boost::dll::program_location().parent_path();
    const std::filesystem::path beside = folder / PLUMBLINE_TORCH_MODULE;
    const std::filesystem::path file =
        std::filesystem::exists(beside) ? beside : folder / PLUMBLINE_MODULE_FOLDER / PLUMBLINE_TORCH_MODULE;
    try {
        return boost::dll::shared_library(file);
    } catch (const std::system_error& failure) {
        throw Error(Message::tr("Networks cannot be trained, because %1 could not be loaded (%2). Install "
                                "Plumbline again with libtorch, or choose a recipe without a network.")
                        .arg(file.lexically_normal().string())
                        .arg(std::string(failure.what())));
    }
}

} // namespace

LossGradient& torchLossGradient() {
    static const boost::dll::shared_library library = loadTorchModule();
    return library.get<LossGradient>("plumblineLossGradient");
}

} // namespace plumbline::nets
