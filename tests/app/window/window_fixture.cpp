#include "tests/app/window/window_fixture.h"

#include "tests/support/settle.h"
#include "widgets/common/controls.h"

#include <QtTest>
#include <QtWidgets>

namespace plumbline {

Window::Window() {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    window.showNormal();
    window.resize(1366, 768);
}

void Window::settle() {
    plumbline::settle(workspace.jobs());
}

void Window::click(const QString& name) {
    QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton);
}

void Window::choose(const QString& item) {
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&') == item && action->isEnabled()) {
                action->trigger();
                return;
            }
        }
    }
    ADD_FAILURE() << "No menu offers " << item.toStdString();
}

template <class Dialog>
void Window::onNext(const std::function<void(Dialog&)>& act) {
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, [timer, act] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            act(*dialog);
        }
    });
    timer->start(1);
}

void Window::answerNextQuestion(QMessageBox::StandardButton answer) {
    onNext<QMessageBox>([answer](QMessageBox& box) { box.button(answer)->click(); });
}

void Window::answerNextFileDialog(const std::filesystem::path& path) {
    // Otherwise the dialog starts in an earlier test's folder, which has gone.
    rememberFolderOf(toQString(path));
    onNext<QFileDialog>([path](QFileDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(toQString(path));
        QTest::keyClick(name, Qt::Key_Return);
    });
}

} // namespace plumbline
