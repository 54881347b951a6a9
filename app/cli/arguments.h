#pragma once

#include "core/base/calendar.h"
#include "core/base/number_text.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace plumbline {

/// One argument or option, as a command declares it.
struct Argument {
    enum class Count { Flag, One, Many };

    std::string name; ///< "--k" for an option, "PROJECT" for a positional argument.
    Message help;
    std::string placeholder; ///< Such as "DATE" or "arch|gravity".
    Count count = Count::One;
    bool isRequired = false;
    /// Takes one value. An Error from it is wrong usage.
    std::function<void(const std::string&)> take;

    void required() { isRequired = true; }
};

/// Binds a command's members to its command line:
///
///     arguments.add("PROJECT", m_project, Message::tr("The project file")).required();
///     arguments.add("--k", m_k, Message::tr("The number of zones"));
///
/// A member may be a string, a path, a number or a named enumeration, an optional of those, or a vector
/// of those for a repeated argument. A bool is a flag.
class Arguments {
public:
    template <class T>
    Argument& add(std::string name, T& member, Message help) {
        Argument& argument = m_arguments.emplace_back(Argument{std::move(name), std::move(help)});
        bind(argument, member);
        return argument;
    }
    Argument& addDate(std::string name, std::optional<Day>& member, Message help);
    /// The usual first argument.
    void addProject(std::filesystem::path& member);

    const std::vector<Argument>& all() const { return m_arguments; }

private:
    static std::int64_t parseWhole(const std::string& text, std::int64_t least, std::int64_t most);
    static std::string joinChoices(const std::vector<std::string>& names);

    template <class T>
    static T parse(const std::string& text) {
        if constexpr (NamedEnum<T>) {
            return parseEnum<T>(text);
        } else if constexpr (std::integral<T>) {
            return static_cast<T>(
                parseWhole(text, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
        } else if constexpr (std::floating_point<T>) {
            return typedNumber(text);
        } else if constexpr (std::same_as<T, std::filesystem::path>) {
            return std::u8string(text.begin(), text.end());
        } else {
            return text;
        }
    }

    template <class T>
    static std::string placeholderOf() {
        if constexpr (NamedEnum<T>) {
            return joinChoices(allNames<T>());
        } else if constexpr (std::is_arithmetic_v<T>) {
            return "N";
        } else {
            return std::same_as<T, std::filesystem::path> ? "FILE" : "TEXT";
        }
    }

    template <class T>
    static void bind(Argument& argument, T& member) {
        argument.placeholder = placeholderOf<T>();
        argument.take = [&member](const std::string& text) { member = parse<T>(text); };
    }
    template <class T>
    static void bind(Argument& argument, std::optional<T>& member) {
        argument.placeholder = placeholderOf<T>();
        argument.take = [&member](const std::string& text) { member = parse<T>(text); };
    }
    template <class T>
    static void bind(Argument& argument, std::vector<T>& member) {
        argument.placeholder = placeholderOf<T>();
        argument.count = Argument::Count::Many;
        argument.take = [&member](const std::string& text) { member.push_back(parse<T>(text)); };
    }
    static void bind(Argument& argument, bool& member);

    std::vector<Argument> m_arguments;
};

/// Splits "A,B" at its commas, but keeps together the pieces that make one of the `known` names,
/// such as "Crest, left".
std::vector<std::string> splitNames(std::string_view list, const std::vector<std::string>& known = {});

} // namespace plumbline
