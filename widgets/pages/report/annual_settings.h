#pragma once

#include "widgets/state/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTimer;

namespace plumbline {

/// The annual report's year, who signs it, and the engineer's own text for each chapter.
class AnnualSettings : public QWidget {
    Q_OBJECT

public:
    explicit AnnualSettings(Workspace& workspace, QWidget* parent = nullptr);

    void refresh();
    int year() const;

signals:
    void yearChosen();
    void chapterChosen(const std::string& id);

private:
    void listYears();
    void showText();
    void storeText();

    Workspace& m_workspace;
    QComboBox* m_year;
    std::vector<std::pair<QLineEdit*, std::string SignOff::*>> m_names;
    QComboBox* m_chapter;
    QPlainTextEdit* m_text;
    QLabel* m_review;
    QPushButton* m_confirm;
    QTimer* m_pause;
    OwnText m_shown; ///< The year and chapter to which the editor's text belongs.
};

} // namespace plumbline
