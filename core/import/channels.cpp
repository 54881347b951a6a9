#include "core/import/channels.h"

#include <QRegularExpression>

#include <map>
#include <ranges>
#include <set>

namespace plumbline {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// "X" for "IP1 X", "IP1x" and "dX_IP1"; empty if it has none.
std::string axisIn(const std::string& name) {
    static const QRegularExpression axis(R"((?<![a-z])d?([xyz])(?![a-z]|[-_ ]?\d))", anyCase);
    return axis.match(QString::fromStdString(name)).captured(1).toUpper().toStdString();
}

/// "P1" and "head" for "P1 head"; "2" and "Y" for "Y2". Places and numbers tell points apart, not what they
/// measure, and are no such word.
struct CodeAndWord {
    explicit CodeAndWord(const std::string& name) {
        static const QRegularExpression form(
            R"(^(?|(d?[xyz])(\d+)()|(\D*?)([a-z]*[-_]?\d+(?:[-_.]\d+)*)(\D*))$)", anyCase);
        static const QRegularExpression place(
            R"(\b(left|right|mid(dle)?|cent(re|er)|top|bottom|upper|lower|[lmr])\b|[左中右顶底](?![左右]))",
            anyCase);
        static const QRegularExpression punctuation(R"([-_.:()\[\]])");
        const QRegularExpressionMatch match = form.match(QString::fromStdString(name));
        const QString rest =
            QString(match.captured(1) + ' ' + match.captured(3)).replace(punctuation, " ").simplified();
        code = nameKey(match.captured(2).toStdString());
        word = rest.contains(place) ? "" : rest.toStdString();
    }

    std::string code;
    std::string word;
};

/// By their keys, and as first spelt, the words that at least two of a system's instruments have beside
/// others.
std::map<std::string, std::string> channelWords(const std::vector<Point*>& points) {
    std::map<std::string, std::set<std::string>> wordsByCode;
    std::map<std::string, std::string> spellings;
    for (const Point* point : points) {
        if (const CodeAndWord parts(point->name); !parts.word.empty()) {
            wordsByCode[parts.code].insert(nameKey(parts.word));
            spellings.emplace(nameKey(parts.word), parts.word);
        }
    }
    std::multiset<std::string> beside;
    for (const std::set<std::string>& words : wordsByCode | std::views::values) {
        if (words.size() > 1) {
            beside.insert_range(words);
        }
    }
    std::erase_if(spellings, [&](const auto& word) { return beside.count(word.first) < 2; });
    return spellings;
}

void findChannels(const std::vector<Point*>& system) {
    const auto words = channelWords(system);
    std::map<PointKind, std::set<std::string>> units;
    for (Point* point : system) {
        if (point->channel.empty()) {
            point->channel = axisIn(point->name);
        }
        if (const auto word = words.find(nameKey(CodeAndWord(point->name).word));
            point->channel.empty() && word != words.end()) {
            point->channel = word->second;
        }
        if (!point->unit.empty() && (point->channel.empty() || point->channel == point->unit)) {
            units[point->kind].insert(point->unit);
        }
    }
    for (Point* point : system) {
        if (point->channel.empty() && units[point->kind].size() > 1) {
            point->channel = point->unit;
        }
    }
}

} // namespace

std::vector<Point> withChannels(const Record& record) {
    std::vector<Point> points = record.points;
    std::map<std::string, std::vector<Point*>> systems;
    for (Point& point : points) {
        if (point.kind.mayHaveChannels()) {
            systems[point.system].push_back(&point);
        }
    }
    std::ranges::for_each(systems | std::views::values, findChannels);
    std::erase_if(points,
                  [&](const Point& point) { return point.channel == record.point(point.name).channel; });
    return points;
}

} // namespace plumbline
