#include "app/window/language_menu.h"
#include "app/window/main_window.h"
#include "app/window/theme.h"
#include "core/base/version.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

int main(int argc, char** argv) {
    using namespace plumbline;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Plumbline");
    QApplication::setApplicationName("plumbline");
    QApplication::setApplicationDisplayName("Plumbline");
    QApplication::setApplicationVersion(QString::fromUtf8(version()));
    QApplication::setDesktopFileName("plumbline");
    QApplication::setWindowIcon(QIcon(":/icons/plumbline.svg"));
    useLanguage(storedLanguage());

    QCommandLineParser parser;
    const QCommandLineOption example("example", translated(Message::tr("Open a simulated dam.")),
                                     "arch|gravity");
    parser.setApplicationDescription(translated(Message::tr("A workbench for dam-safety monitoring data.")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(example);
    parser.addPositionalArgument("PROJECT", translated(Message::tr("The project file to open.")),
                                 "[PROJECT]");
    parser.process(application);
    if (parser.positionalArguments().size() + parser.values(example).size() > 1) {
        parser.showHelp(2);
    }

    applyTheme(storedTheme());
    MainWindow window;
    try {
        if (parser.isSet(example)) {
            window.commands().openExample(parseEnum<DamType>(parser.value(example).toStdString()));
        } else if (!parser.positionalArguments().empty()) {
            window.commands().open(parser.positionalArguments().front());
        }
    } catch (const Error& error) {
        std::cerr << translatedUtf8(error.message()) << '\n';
        return 2;
    }
    window.show();
    return QApplication::exec();
}
