#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace plumbline {

/// Stands in for something that cannot be shown yet: it says what to do, and has the button for it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    void say(const QString& text, const QString& button = {}, std::function<void()> action = {});
    QString text() const;

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace plumbline
