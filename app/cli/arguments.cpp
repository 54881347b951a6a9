#include "app/cli/arguments.h"

#include "core/record/record.h"

#include <QByteArrayList>

#include <set>

namespace plumbline {

Argument& Arguments::addDate(std::string name, std::optional<Day>& member, Message help) {
    Argument& argument = m_arguments.emplace_back(Argument{std::move(name), std::move(help), "YYYY-MM-DD"});
    argument.take = [&member](const std::string& text) { member = parseIsoDate(text); };
    return argument;
}

void Arguments::addProject(std::filesystem::path& member) {
    add("PROJECT", member, Message::tr("The project file")).required();
}

std::int64_t Arguments::parseWhole(const std::string& text, std::int64_t least, std::int64_t most) {
    bool valid = false;
    const std::int64_t number = QByteArray::fromStdString(text).toLongLong(&valid);
    if (!valid || number < least || number > most) {
        throw Error(
            Message::tr("\"%1\" is not a whole number from %2 to %3.").arg(text).arg(least).arg(most));
    }
    return number;
}

std::string Arguments::joinChoices(const std::vector<std::string>& names) {
    std::string joined;
    for (const std::string& name : names) {
        joined += (joined.empty() ? "" : "|") + name;
    }
    return joined;
}

void Arguments::bind(Argument& argument, bool& member) {
    argument.count = Argument::Count::Flag;
    argument.take = [&member](const std::string& /*text*/) { member = true; };
}

std::vector<std::string> splitNames(std::string_view list, const std::vector<std::string>& known) {
    std::set<std::string> keys;
    for (const std::string& name : known) {
        keys.insert(nameKey(name));
    }
    constexpr qsizetype mostPieces = 8; // Of one name.
    const QByteArrayList pieces = QByteArray(list.data(), std::ssize(list)).split(',');
    std::vector<std::string> names;
    for (qsizetype first = 0; first < pieces.size();) {
        const auto joined = [&](qsizetype count) {
            return pieces.mid(first, count).join(',').trimmed().toStdString();
        };
        qsizetype count = std::min(mostPieces, pieces.size() - first);
        while (count > 1 && !keys.contains(nameKey(joined(count)))) {
            --count;
        }
        if (std::string name = joined(count); !name.empty()) {
            names.push_back(std::move(name));
        }
        first += count;
    }
    return names;
}

} // namespace plumbline
