#include "core/project/outline_text.h"

#include "core/base/number_text.h"
#include "core/base/plain_text.h"
#include "core/project/point_fields.h"

#include <QRegularExpression>

namespace plumbline {
namespace {

/// A comma parts the numbers only where nothing else does, since it may be their decimal mark.
QStringList numbersOn(const QString& line) {
    static const QRegularExpression parting(QStringLiteral(R"(,?[\s;]+)"));
    const QStringList parts = line.split(parting, Qt::SkipEmptyParts);
    return parts.size() == 1 ? line.split(u',') : parts;
}

} // namespace

void readOutline(std::string_view text, DamView& view) {
    constexpr std::size_t mostCorners = 10'000;
    static const QRegularExpression words(QStringLiteral(R"(^[^\d\-+.])"));
    view.outlineX.clear();
    view.outlineY.clear();
    for (int number = 0; const QString& written : QString::fromUtf8(text).split(u'\n')) {
        ++number;
        const QString line = QString::fromStdString(withAsciiForms(trimmed(written.toStdString())));
        const QStringList parts = numbersOn(line);
        if (line.isEmpty() || (view.outlineX.empty() && words.match(line).hasMatch())) {
            continue;
        }
        try {
            if (parts.size() != 2) {
                throw Error(Message::tr("\"%1\" is not two numbers.").arg(line.toStdString()));
            }
            view.outlineX.push_back(typedNumber(parts[0].toStdString()));
            view.outlineY.push_back(typedNumber(parts[1].toStdString()));
        } catch (const Error& error) {
            throw Error(Message::tr("Line %1: %2").arg(number).arg(error.message()));
        }
        if (view.outlineX.size() > mostCorners) {
            throw Error(Message::tr("An outline takes at most %1 corners.").arg(mostCorners));
        }
    }
    if (view.outlineX.empty() && !trimmed(text).empty()) {
        throw Error(
            Message::tr("The outline has no corners. Write two numbers on each line, as in 120.5 415."));
    }
}

std::string outlineText(const DamView& view) {
    std::string text;
    for (std::size_t i = 0; i < view.outlineX.size(); ++i) {
        text += metresText(view.outlineX[i]) + '\t' + metresText(view.outlineY[i]) + '\n';
    }
    return text;
}

} // namespace plumbline
