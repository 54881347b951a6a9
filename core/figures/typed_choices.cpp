#include "core/base/number_text.h"
#include "core/base/plain_text.h"
#include "core/figures/styling.h"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace plumbline {
namespace {

/// The English text of the one that `name` spells.
std::string oneOf(const std::vector<Message>& offered, std::string_view name) {
    std::vector<std::string> known;
    for (const Message& words : offered) {
        if (known.emplace_back(words.english()) == trimmed(name)) {
            return known.back();
        }
    }
    throw unknownChoice(name, known);
}

/// Separated by semicolons, or by commas if there is none, since a name may hold a comma.
std::vector<std::string> seriesListed(const std::vector<Message>& offered, std::string_view list) {
    std::vector<std::string> names;
    const bool isOne = std::ranges::contains(offered, list, &Message::english);
    for (const auto name : list | std::views::split(isOne || list.contains(';') ? ';' : ',')) {
        names.push_back(oneOf(offered, {name.begin(), name.end()}));
    }
    return names;
}

int typedColour(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
    const char* last = digits.data() + digits.size();
    unsigned colour = 0;
    if (digits.size() != 6 || std::from_chars(digits.data(), last, colour, 16).ptr != last) {
        throw Error(Message::tr("Write the colour \"%1\" as six hexadecimal digits, such as #d55e00.")
                        .arg(std::string(text)));
    }
    return static_cast<int>(colour);
}

bool typedSwitch(std::string_view text) {
    if (text != "true" && text != "false") {
        throw unknownChoice(text, {"true", "false"});
    }
    return text == "true";
}

double typedFontSize(std::string_view text) {
    const double points = typedNumber(text);
    if (points < FigureChoices::smallestFont || points > FigureChoices::largestFont) {
        throw Error(Message::tr("The font's size must lie between %1 and %2 points.")
                        .arg(FigureChoices::smallestFont)
                        .arg(FigureChoices::largestFont));
    }
    return points;
}

void setLimits(std::map<std::string, AxisLimits>& all, const Figure& figure, Axis Panel::* which,
               std::string_view letter, std::string_view range) {
    std::vector<std::string> letters;
    for (const Panel& panel : figure.panels) {
        const Axis& axis = panel.*which;
        if (letters.emplace_back(panelLetter(letters.size())) == (letter.empty() ? "a" : letter)) {
            const std::size_t dots = range.find("..");
            if (dots == std::string_view::npos) {
                throw Error(Message::tr("Write an axis's limits as FROM..TO. Either may be left out."));
            }
            const AxisLimits limits{typedLimit(axis, range.substr(0, dots)),
                                    typedLimit(axis, range.substr(dots + 2))};
            requireDrawable(axis, limits);
            all[letters.back()] = limits;
            return;
        }
    }
    throw letters.empty()
        ? Error(Message::tr("Set the limits in each part of a composed figure, and keep that part by name."))
        : unknownChoice(letter, letters);
}

} // namespace

std::optional<double> typedLimit(const Axis& axis, std::string_view text) {
    if (trimmed(text).empty()) {
        return std::nullopt;
    }
    return axis.scale == Scale::Calendar ? parseIsoDate(trimmed(text)) : typedNumber(text);
}

void requireDrawable(const Axis& axis, const AxisLimits& limits) {
    if (limits.from && limits.to && *limits.from >= *limits.to) {
        throw Error(Message::tr("An axis must run from a lower limit to a higher one."));
    }
    if (axis.scale == Scale::Logarithmic && (limits.from.value_or(1) <= 0 || limits.to.value_or(1) <= 0)) {
        throw Error(Message::tr("The limits of a logarithmic axis must be above zero."));
    }
}

void setFigureChoice(FigureChoices& choices, const Figure& figure, std::string_view key,
                     std::string_view value) {
    const std::size_t dot = key.find('.');
    const std::string_view about = dot == std::string_view::npos ? "" : key.substr(dot + 1);
    const FigureOutline outline = outlineOf(figure);
    std::vector<Message> words = outline.series;
    words.insert(words.end(), outline.headings.begin(), outline.headings.end());
    const auto series = [&]() -> SeriesChoices& { return choices.series[oneOf(outline.series, about)]; };
    const auto hide = [&] {
        for (SeriesChoices& one : choices.series | std::views::values) {
            one.hidden = false;
        }
        for (const std::string& name : seriesListed(outline.series, value)) {
            choices.series[name].hidden = true;
        }
    };
    const std::vector<std::pair<std::string, std::function<void()>>> setters{
        {"title", [&] { choices.title = value; }},
        {"notes", [&] { choices.notes = value; }},
        {"label", [&] { choices.labels[oneOf(words, about)] = value; }},
        {"colour", [&] { series().colour = typedColour(value); }},
        {"marker", [&] { series().marker = parseEnum<Marker>(value); }},
        {"dash", [&] { series().dash = parseEnum<Dash>(value); }},
        {"hide", hide},
        {"order", [&] { choices.order = seriesListed(outline.series, value); }},
        {"x", [&] { setLimits(choices.xLimits, figure, &Panel::x, about, value); }},
        {"y", [&] { setLimits(choices.yLimits, figure, &Panel::y, about, value); }},
        {"legend", [&] { choices.legend = parseEnum<LegendPlace>(value); }},
        {"letters", [&] { choices.letters = typedSwitch(value); }},
        {"grid", [&] { choices.grid = typedSwitch(value); }},
        {"font", [&] { choices.font = value; }},
        {"font-size", [&] { choices.fontSize = typedFontSize(value); }}};
    std::vector<std::string> keys;
    for (const auto& [name, set] : setters) {
        if (keys.emplace_back(name) == key.substr(0, dot)) {
            set();
            return;
        }
    }
    throw unknownChoice(key, keys);
}

} // namespace plumbline
