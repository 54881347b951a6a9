#include "core/models/nets/layer_list.h"

#include "core/base/number_text.h"
#include "core/models/nets/settings.h"

#include <algorithm>
#include <sstream>

namespace plumbline::nets {
namespace {

using Kind = LayerSpec::Kind;

constexpr std::size_t mostLayers = 16;

/// A number that a layer takes.
struct LayerOption {
    std::string name;
    int LayerSpec::* count; ///< Null for dropout's rate.
    double most;
};

struct LayerForm {
    std::string name;
    Kind kind;
    std::vector<LayerOption> options;
};

std::vector<LayerForm> layerForms() {
    const LayerOption units{"units", &LayerSpec::units, mostUnits};
    const LayerOption directions{"directions", &LayerSpec::directions, 2};
    return {{"conv",
             Kind::Convolution,
             {{"filters", &LayerSpec::units, mostUnits},
              {"width", &LayerSpec::width, 15},
              {"dilation", &LayerSpec::dilation, 64}}},
            {"gru", Kind::Gru, {units, directions}},
            {"lstm", Kind::Lstm, {units, directions}},
            {"attention", Kind::Attention, {}},
            {"transformer", Kind::Transformer, {units, {"heads", &LayerSpec::heads, 16}}},
            {"dense", Kind::Dense, {units}},
            {"dropout", Kind::Dropout, {{"rate", nullptr, 0.9}}}};
}

template <class Item>
Item itemNamed(const std::vector<Item>& items, const std::string& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    if (found == items.end()) {
        std::vector<std::string> names;
        std::ranges::transform(items, std::back_inserter(names), &Item::name);
        throw unknownChoice(name, names);
    }
    return *found;
}

void setOption(LayerSpec& layer, const LayerForm& form, const std::string& word) {
    if (form.options.empty()) {
        throw Error(Message::tr("It takes no settings."));
    }
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) {
        throw Error(Message::tr("Write each setting as NAME=VALUE without spaces, such as units=32."));
    }
    const LayerOption option = itemNamed(form.options, word.substr(0, equals));
    const double value = typedNumber(word.substr(equals + 1));
    const double least = option.count ? 1 : 0;
    if (value < least || value > option.most || (option.count && value != std::floor(value))) {
        throw Error((option.count ? Message::tr("\"%1\" must be a whole number from %2 to %3.")
                                  : Message::tr("\"%1\" must be a number from %2 to %3."))
                        .arg(option.name)
                        .arg(least)
                        .arg(option.most));
    }
    if (option.count) {
        layer.*option.count = static_cast<int>(value);
    } else {
        layer.rate = value;
    }
}

LayerSpec parseLayer(const std::string& text) {
    std::istringstream words(text);
    std::string word;
    words >> word;
    const LayerForm form = itemNamed(layerForms(), word);
    LayerSpec layer{.kind = form.kind};
    while (words >> word) {
        setOption(layer, form, word);
    }
    if (layer.kind == Kind::Transformer && layer.units % layer.heads != 0) {
        throw Error(Message::tr("Its units must be a multiple of its heads."));
    }
    return layer;
}

} // namespace

std::vector<LayerSpec> parseLayers(const std::vector<std::string>& layers) {
    if (layers.empty() || layers.size() > mostLayers) {
        throw Error(Message::tr("Your own network needs from 1 to %1 layers. \"plumbline-cli recipes "
                                "own-network\" prints an example.")
                        .arg(mostLayers));
    }
    std::vector<LayerSpec> parsed;
    for (const std::string& text : layers) {
        try {
            parsed.push_back(parseLayer(text));
        } catch (const Error& error) {
            throw Error(
                Message::tr("Layer %1, \"%2\": %3").arg(parsed.size() + 1).arg(text).arg(error.message()));
        }
    }
    return parsed;
}

} // namespace plumbline::nets
