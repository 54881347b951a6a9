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
         whole("((reading|measurement|observation|survey|sample|local)?(date|time|datetime|dateandtime|"
               "timestamp)(ofreading|utc|local|[dmy]{6,8}(hhmm(ss)?)?|hhmm(ss)?)?|datum(zeit)?|(uhr)?zeit|"
               "fecha|data|dateheure|дата|(观测|监测|测量|采集)?(日期|时间|日期时间))")},
        {Meaning::Year, whole("year|yyyy|yr|jahr|année|año|anno|ano|年份?")},
        {Meaning::Month, whole("month|monat|mois|mes|mese|mês|月份?")},
        {Meaning::DayOfMonth, whole("day|dd|tag|jour|día|dia|giorno|日")},
        {Meaning::Hour, whole("hour|hh|hr|stunde|heure|hora|ora|小?时")},
        {Meaning::Minute, whole("minute|分钟?")},
        {Meaning::Second, whole("second|秒")},
        {Meaning::Counter,
         whole("#|n[or]?|n°|num|number|(record|row|line|serial|reading)(no|number)?|index|idx|seq|"
               "count(er)?|unnamed0|序号|测次|次数|期数")},
        {Meaning::PointName,
         whole("id|name|series|channel|variable|(measuring)?(point|sensor|instrument|station|gauge)"
               "(id|name|no|code)?|messstelle|capteur|测点|点号|点名|(测点|仪器|设计)?(编号|名称)")},
        {Meaning::Value,
         whole("value|reading|measurement|measured|result|displacement|deflection|settlement|opening|wert|"
               "messwert|valeur|valor|valore|(观|监)?测值|数?值|读数|(累计|水平)?位移量?|沉降量?|开合?度")},
        {Meaning::Axis, whole("d?[xyz]|(radial|tangential|vertical)(displacement)?|(up|down)stream|leftright|"
                              "(左右岸|上下游|径|切|顺河|横河|垂直|竖|[xyz])方?向?(位移)?")},
        {Meaning::Tailwater, whole("(tail(water|race)?|downstream(water)?)(level|elevation)|tailwater|twl|"
                                   "unterwasser(stand)?|下游水位|尾水位")},
        {Meaning::Level,
         whole("(upstream|reservoir|lake|pool|head)?(water)?level|reservoir(water)?(elevation)?|headwater|"
               "(pool|lake|water)elevation|r?wl|wasserstand|stauhöhe|stauspiegel|niveau|nivel|livello|"
               "(水库|库|上游库?|坝前|坝上)?水位")},
        {Meaning::Air,
         whole("(mean|daily|dailymean)?(air|ambient|(air|ambient|outside)?temp(erature)?)|t(emp)?air|airt|"
               "(luft)?temperatur|température|temperatura|(日?平均|日均)?气温|环境温度")},
        {Meaning::Unit, whole("units?|einheit|unité|unidad|单位")},
        {Meaning::Section, whole("(dam)?(section|block|monolith)|部位|坝段")},
        {Meaning::Chainage, whole("chainage|桩号|平面位置")},
        {Meaning::Elevation, whole("elevation|elev|(测点|安装|埋设)?高程")},
        {Meaning::Quantity, whole("quantity|parameter|物理量|监测项目")},
        {Meaning::Direction, whole("direction|axis|component|方向")}};
    return glossary;
}

} // namespace

Meaning meaningOf(std::string_view heading) {
    static const QRegularExpression punctuation(R"([\s_\-./:,&()\[\]])");
    static const QRegularExpression bareUnit(R"(([\s_][^\s_]+|[a-zA-Z°℃/]+)$)");
    static const QRegularExpression aside(R"([(\[].*[)\]])");
    const auto lookUpWords = [](QString words) { return lookUp(terms(), words.remove(punctuation)); };
    const NameAndUnit parts = splitHeading(heading);
    QString words = headingWords(parts.name);
    Meaning meaning = lookUpWords(words);
    if (meaning == Meaning::None && !parts.unit.empty() && words == headingWords(heading)) {
        meaning = lookUpWords(QString(words).remove(bareUnit));
    }
    // "Date (local)" is still the date, but "Level (downstream)" is not the level.
    return meaning == Meaning::None && lookUpWords(words.remove(aside)) == Meaning::Date ? Meaning::Date
                                                                                         : meaning;
}

std::string unitNamed(std::string_view text) {
    static const Glossary<std::string> units{{"mm", whole("mm|毫米")},
                                             {"cm", whole("cm|厘米")},
                                             {"m", whole(R"(m|米|m ?a\.?s\.?l\.?|m ?ü\.? ?m\.?|m ?ngf)")},
                                             {"µm", whole("[µμu]m")},
                                             {"in", whole("inch(es)?")},
                                             {"ft", whole("ft|feet")},
                                             {"°C", whole("[°º] ?c|℃|deg ?c|celsius")},
                                             {"°F", whole("[°º] ?f|deg ?f")},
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

std::optional<double> parseStation(std::string_view text) {
    static const QRegularExpression station = whole(
        R"((?:坝|ch\.?|sta\.?)? ?(左|右|left|right|l|r|-)? ?k?(\d{1,3}) ?([+-]) ?(\d{3}(?:[.,]\d+)?) ?m?)");
    const auto match = station.match(headingWords(text).toLower());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const double metres =
        (1000 * match.captured(2).toDouble()) + match.captured(4).replace(u',', u'.').toDouble();
    const bool left =
        QStringList{"左", "left", "l", "-"}.contains(match.captured(1)) || match.captured(3) == "-";
    return left ? -metres : metres;
}

} // namespace plumbline
