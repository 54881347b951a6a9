#pragma once

#include "app/window/main_window.h"
#include "tests/support/files.h"

#include <QMessageBox>
#include <gmock/gmock.h>

namespace plumbline {

/// The real window, driven as a user drives it.
class Window : public testing::Test {
protected:
    Window();

    void settle();
    /// The visible widget of that object name.
    template <class Widget>
    Widget& find(const QString& name) {
        for (Widget* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::out_of_range("Nothing visible is called " + name.toStdString());
    }
    void click(const QString& name);
    /// Chooses from the menus by the item's text, without its "&".
    void choose(const QString& item);
    /// Arranges to press a button in the next question that the window asks.
    void answerNextQuestion(QMessageBox::StandardButton answer);
    /// Arranges to give a path to the next file dialog.
    void answerNextFileDialog(const std::filesystem::path& path);

    ScratchFolder folder;
    MainWindow window;
    Workspace& workspace = window.workspace();

private:
    template <class Dialog>
    void onNext(const std::function<void(Dialog&)>& act);
};

} // namespace plumbline
