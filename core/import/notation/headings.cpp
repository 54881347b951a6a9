#include "core/import/notation/headings.h"

#include "core/base/plain_text.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

constexpr std::size_t longestHeading = 200;

template <class Entry>
using Glossary = std::vector<std::pair<Entry, QRegularExpression>>;

QRegularExpression anywhere(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QRegularExpression whole(const QString& pattern) {
    return anywhere(QRegularExpression::anchoredPattern(pattern));
}

/// The first meaning that fits, or else the type's zero.
template <class Entry>
Entry lookUp(const Glossary<Entry>& glossary, const QString& text) {
    for (const auto& [meaning, pattern] : glossary) {
        if (pattern.match(text).hasMatch()) {
            return meaning;
        }
    }
    return {};
}

QString headingWords(std::string_view text) {
    return QString::fromStdString(withAsciiForms(text.substr(0, longestHeading))).simplified();
}

const Glossary<Meaning>& terms() {
    static const Glossary<Meaning> glossary{
        {Meaning::Date,
         whole("(reading|measurement|observation|survey|sample|local)?(date|datetime|dateandtime|timestamp)"
               "(ofreading|utc|local|[dmy]{6,8}(hhmm(ss)?)?)?|(mess)?datum(zeit)?|fecha|data|dateheure|дата|"
               "(观测|监测|测量|采集)?日期(时间)?")},
        {Meaning::Time,
         whole("(reading|measurement|observation|survey|sample|local)?time(ofday|ofreading|utc|"
               "local|hhmm(ss)?)?|hhmm|(uhr)?zeit|tijd?|время|(观测|监测|测量|采集)?时[间刻]")},
        {Meaning::Installed, anywhere("install|einbau|埋设(时间|日期)|安装(时间|日期)|始测")},
        {Meaning::Year, whole("year|yyyy|yy|yr|jahr|année|año|anno|ano|年份?")},
        {Meaning::Month, whole("month|mo|mon|monat|mois|mes|mese|mês|月份?")},
        {Meaning::DayOfMonth, whole("day|dd|dy|doy|dayofyear|j(ulian)?day|tag|jour|día|dia|giorno|日")},
        {Meaning::Hour, whole("hour|hh|hr|stunde|heure|hora|ora|小?时")},
        {Meaning::Minute, whole("minute|分钟?")},
        {Meaning::Second, whole("second|秒")},
        {Meaning::Counter,
         whole("n[or]?|n°|num|number|(record|row|line|serial)(no|number)?|reading(no|number)|index|idx|seq|"
               "count(er)?|unnamed0|序号|测次|次数|期数")},
        {Meaning::PointName,
         whole("id|name|series|channel|variable|(measuring)?(point|sensor|instrument|station|gauge)"
               "(id|name|no|code)?|(site|stations)(id|no)|messstelle|capteur|测点|点号|点名|(测点|仪器|设计)?"
               "(编号|名称)")},
        {Meaning::Value,
         whole("value|reading|measurement|measured|result|displacement|deflection|settlement|opening|wert|"
               "messwert|valeur|valor|valore|(观|监)?测值|数?值|读数|(累计|水平)?位移量?|沉降量?|开合?度")},
        {Meaning::Axis, whole("d?[xyz]|(radial|tangential|vertical)(displacement)?|(up|down)stream|leftright|"
                              "(左右岸|上下游|径|切|顺河|横河|垂直|竖|[xyz])方?向?(位移)?")},
        {Meaning::Tailwater,
         whole("(tail(water|race)?|downstream(water)?)(level|elevation)|tailwater|twl|"
               "(river|water)*leveldownstream|unterwasser(stand)?|下游水位|尾水位|[河库]?水位下游")},
        {Meaning::Level,
         whole("(upstream|reservoir|lake|pool|head)?(water)?level|reservoir(water)?(elevation)?|headwater|"
               "(pool|lake|water)elevation|r?wl|wasserstand|stauhöhe|stauspiegel|niveau|nivel|livello|"
               "(river|water)*levelupstream|(水库|库|上游库?|坝前|坝上)?水位|[河库]?水位上游")},
        {Meaning::Air,
         whole("(mean|daily|dailymean)?(air|ambient|(air|ambient|outside)?temp(erature)?)|t(emp)?air|airt|"
               "(luft)?temperatur|température|temperatura|(日?平均|日均)?气温|环境温度")},
        {Meaning::Rain,
         whole("(daily)?(rain(fall)?|precip(itation)?)|niederschlag|pluie|lluvia|pioggia|chuva|"
               "日?(降[雨水]量?|雨量)")},
        {Meaning::Unit, whole("units?|einheit|unité|unidad|单位")},
        {Meaning::Section, whole("(dam)?(section|block|monolith)|部位|坝段")},
        {Meaning::Chainage, whole("chainage|(plan)?position|桩号|平面位置")},
        {Meaning::Elevation, whole("elevation|elev|(测点|安装|埋设)?高程")},
        {Meaning::Quantity, whole("quantity|parameter|物理量|监测项目")},
        {Meaning::Direction, whole("direction|axis|component|方向")}};
    return glossary;
}

} // namespace

Meaning meaningOf(std::string_view heading) {
    static const QRegularExpression punctuation(R"([\s_\-./:,&#()\[\]])");
    static const QRegularExpression bareUnit(R"(([\s_][^\s_]+|[a-zA-Z°℃/]+)$)");
    static const QRegularExpression aside(R"([(\[].*[)\]])");
    const auto lookUpWords = [](QString words) { return lookUp(terms(), words.remove(punctuation)); };
    const NameAndUnit parts = splitHeading(heading);
    QString words = headingWords(parts.name);
    Meaning meaning = lookUpWords(words);
    if (meaning == Meaning::None && !parts.unit.empty() && words == headingWords(heading)) {
        meaning = lookUpWords(QString(words).remove(bareUnit));
    }
    // "Date (local)" is still the date, but "Level (left bank)" is not the level.
    if (meaning == Meaning::None && words.contains(aside)) {
        const Meaning bare = lookUpWords(words.remove(aside));
        return isOfCalendar(bare) ? bare : meaning;
    }
    return heading == "#" ? Meaning::Counter : meaning;
}

bool mentionsTime(std::string_view heading) {
    static const QRegularExpression words =
        anywhere("dat[eou]|time|zeit|fecha|epoch|unix|дата|日期|时间|日付|日時");
    return headingWords(heading).contains(words);
}

bool looksLikeCode(std::string_view text) {
    constexpr std::size_t longestCode = 24;
    return text.size() <= longestCode && std::ranges::any_of(text, isDigit) &&
           std::ranges::any_of(text, [](unsigned char byte) { return byte >= 'A'; });
}

bool namesOneInstrument(std::string_view note) {
    static const QRegularExpression code(R"(^[A-Z]{1,4}[-_]?\d{1,3}([-_.]\d{1,3})?[A-Z]?$)");
    static const QRegularExpression labelled =
        anywhere("^[# ]*(location|well|borehole|piezometer|point|sensor|instrument|serial|测点|孔号|仪器)"
                 "[ _]?(number|no\\.?|id|name|编号|名称)?( ?[:=] ?\\S| \\S*\\d\\S*$)");
    const QString words = headingWords(note);
    return words.contains(code) || words.contains(labelled);
}

bool isDittoMark(std::string_view text) {
    constexpr std::array<std::string_view, 5> marks{"\"", "''", "〃", "ditto", "同上"};
    return std::ranges::contains(marks, text);
}

bool namesSummary(std::string_view text) {
    static const QRegularExpression summary =
        whole(R"((mean|average|avg|total|sum|(max|min)(imum)?|range)[.:]?|(平均|均|最大|最小)值?|合计|变幅)");
    return !looksLikeCode(text) && headingWords(text).contains(summary);
}

bool namesFlag(std::string_view heading) {
    static const QRegularExpression flag =
        whole("(data[ _]?)?(quality|qc|qa|status|flag)[ _]?(code|flag)?|质量(码|标志)|状态码?");
    return headingWords(heading).contains(flag);
}

std::string unitNamed(std::string_view text) {
    static const Glossary<std::string> units{
        {"mm", whole("mm|millimet(er|re)s?|毫米")},
        {"cm", whole("cm|centimet(er|re)s?|厘米")},
        {"m", whole(R"(m|met(er|re)s?|米|m ?a\.?s\.?l\.?|m ?ü\.? ?m\.?|m ?ngf)")},
        {"µm", whole("[µμu]m")},
        {"in", whole("inch(es)?")},
        {"ft", whole("ft|feet")},
        {"°C", whole("[°º] ?c|℃|deg(rees?)?[ _]?c|celsius")},
        {"°F", whole("[°º] ?f|deg(rees?)?[ _]?f")},
        {"L/s", whole("l/s")},
        {"L/min", whole("l/min")},
        {"mL/s", whole("ml/s")},
        {"m³/s", whole("m[3³]/s")},
        {"m³/d", whole("m[3³]/d")},
        {"kPa", whole("kpa")},
        {"MPa", whole("mpa")},
        {"bar", whole("bar")},
        {"kN", whole("kn")},
        {"µε", whole("[µμu]ε|microstrain")},
        {"Hz", whole("hz")},
        {"%", whole("%")}};
    static const QRegularExpression brackets(R"(^[(\[]\s*|\s*[)\]]$)");
    return lookUp(units, headingWords(text).remove(brackets));
}

std::string usualSpelling(std::string_view unit) {
    const std::string usual = unit.empty() ? "" : unitNamed(unit);
    return usual.empty() ? std::string(unit) : usual;
}

NameAndUnit splitHeading(std::string_view heading) {
    static const QRegularExpression setOff(R"(^(.+?)\s*(?|[(\[（]([^(\[（]+)[)\]）]|/\s*(.+))$)");
    static const QRegularExpression trailing(R"((?:[\s_]([^\s_]{2,}|m)|\p{Han}([a-zA-Z°℃/]+))$)");
    const QString text = QString::fromUtf8(heading).simplified();
    if (heading.size() > longestHeading) {
        return {text.toStdString(), {}};
    }
    if (const auto match = setOff.match(text); match.hasMatch()) {
        const std::string inner = match.captured(2).toStdString();
        if (std::string unit = inner == "in" ? inner : unitNamed(inner); !unit.empty()) {
            return {match.captured(1).toStdString(), std::move(unit)};
        }
    }
    const auto match = trailing.match(text);
    return {text.toStdString(), unitNamed((match.captured(1) + match.captured(2)).toStdString())};
}

std::vector<NameAndUnit> splitHeadings(const std::vector<std::string>& headings) {
    static const QRegularExpression letter(R"([(\[（][A-LN-Z][)\]）]$)");
    static const QRegularExpression middle(R"([(\[（]M[)\]）]$)");
    const bool lettered = std::ranges::any_of(
        headings, [](const std::string& text) { return QString::fromStdString(text).contains(letter); });
    std::vector<NameAndUnit> split;
    split.reserve(headings.size());
    for (const std::string& text : headings) {
        const bool whole = text.empty() || (lettered && QString::fromStdString(text).contains(middle));
        split.push_back(whole ? NameAndUnit{text} : splitHeading(text));
    }
    return split;
}

PointKind kindMentioned(std::string_view text) {
    static const Glossary<Quantity> quantities{
        {Quantity::CrackOpening, anywhere("crack|joint.?opening|裂缝|开合度")},
        {Quantity::PiezometricLevel, anywhere("piezomet|测压管|渗压水位")},
        {Quantity::Seepage, anywhere("seepage|leakage|渗流量|渗漏")},
        {Quantity::Strain, anywhere("strain|应变")},
        {Quantity::Displacement, anywhere("displacement|deflection|settlement|位移|沉降|左右岸|上下游")},
        {Quantity::Temperature, anywhere("temperature|温度")}};
    static const Glossary<Direction> directions{
        {Direction::Radial, anywhere("radial|上下游|径向|顺河")},
        {Direction::Tangential, anywhere("tangential|左右岸|切向|横河")},
        {Direction::Vertical, anywhere("vertical|settlement|垂直|竖向|沉降")}};
    const QString words = headingWords(text);
    return {lookUp(quantities, words), lookUp(directions, words)};
}

PointKind kindOfSystem(std::string_view name) {
    constexpr auto moved = [](Direction direction) { return PointKind{Quantity::Displacement, direction}; };
    static const Glossary<PointKind> systems{
        {moved(Direction::Vertical), anywhere("levell?ing|nivell|setzung|tassement|水准|沉陷")},
        {moved(Direction::Radial), anywhere("tension.?wire|alignment|引张线|视准线")},
        {moved(Direction::Unstated), anywhere("pendul|plumb|垂线")},
        {{Quantity::PiezometricLevel}, anywhere("uplift|standpipe|扬压力|渗压|绕坝渗流")},
        {{Quantity::CrackOpening}, anywhere("joint|测缝")},
        {{Quantity::Seepage}, anywhere("weir|量水堰")}};
    const PointKind mentioned = kindMentioned(name);
    const PointKind known = lookUp(systems, headingWords(name));
    return {mentioned.quantity == Quantity::Unstated ? known.quantity : mentioned.quantity,
            mentioned.direction == Direction::Unstated ? known.direction : mentioned.direction};
}

std::optional<Position> parseStations(std::string_view text) {
    static const QRegularExpression station(
        R"((?:坝|ch\.?|sta\.?)? ?(?:(左|left|l|-)|右|right|r|(上|u/?s|upstream)|(下|d/?s|downstream))?游? ?)"
        R"(k?(\d{1,3}) ?([+-]) ?(\d{2,3}(?:[.,]\d+)?)(?: ?m)?[ ,;/、]*)");
    const QString words = headingWords(text).toLower();
    Position position;
    qsizetype understood = 0;
    for (const QRegularExpressionMatch& match : station.globalMatch(words)) {
        const auto has = [&](int group) { return match.capturedLength(group) > 0; };
        std::optional<double>& field = has(2) || has(3) ? position.offset : position.chainage;
        const double metres =
            (1000 * match.captured(4).toDouble()) + match.captured(6).replace(u',', u'.').toDouble();
        understood += field ? 0 : match.capturedLength();
        field = has(1) || has(2) || match.captured(5) == "-" ? 0 - metres : metres;
    }
    return understood > 0 && understood == words.size() ? std::optional(position) : std::nullopt;
}

} // namespace plumbline
