#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace plumbline {

EnumNames<Language> namesOf(Language /*tag*/) {
    // Each language goes by its own name, so that it can be found from any other.
    return {{Language::System, "system", Message::tr("As the system")},
            {Language::English, "en", Message::verbatim("English")},
            {Language::Chinese, "zh", Message::verbatim("简体中文")}};
}

void useLanguage(Language language) {
    // Qt has adopted the system's locale, in which the C libraries would write -1,67 into a workbook.
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (language == Language::System &&
        QLocale(QLocale::system().uiLanguages().value(0)).language() == QLocale::Chinese) {
        language = Language::Chinese;
    }
    if (language != Language::Chinese) {
        return;
    }
    const QString qtOwn = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_zh_CN.qm";
    for (const QString& file : {QStringLiteral(":/translations/plumbline_zh_CN.qm"), qtOwn}) {
        if (auto* translator = new QTranslator(application); translator->load(file)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

std::string translatedUtf8(const Message& message) {
    return message.render([](const std::string& english) {
        return QCoreApplication::translate("plumbline::Message", english.c_str()).toStdString();
    });
}

} // namespace plumbline
