#include "app/window/language_menu.h"
#include "app/window/main_window.h"
#include "app/window/theme.h"
#include "core/base/version.h"
#include "widgets/drawing/shipped_fonts.h"

#include <QApplication>
#include <QCommandLineParser>

#include <iostream>

namespace plumbline {
namespace {

/// A failure that nothing else has caught is shown, and does not end the program with the user's work in it.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    void reportTo(Workspace* workspace) { m_workspace = workspace; }

    bool notify(QObject* receiver, QEvent* event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::exception&) {
            if (m_workspace.isNull()) {
                throw;
            }
            emit m_workspace->notify(Severity::Error, describeCurrentException());
            return true;
        }
    }

private:
    QPointer<Workspace> m_workspace;
};

} // namespace
} // namespace plumbline

int main(int argc, char** argv) {
    using namespace plumbline;
    Application application(argc, argv);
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

    addShippedFonts();
    applyTheme(storedTheme());
    MainWindow window;
    application.reportTo(&window.workspace());
    window.show();
    if (window.commands().offerRecovery()) {
        return QApplication::exec();
    }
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

    return QApplication::exec();
}
