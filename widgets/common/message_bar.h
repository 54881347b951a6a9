#pragma once

#include "widgets/state/workspace.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace plumbline {

/// A strip that says something in place, and takes no room while it has nothing to say.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(QWidget* parent = nullptr);

    void say(Severity severity, const QString& text);
    void say(Severity severity, const Message& message) { say(severity, translated(message)); }
    /// Several sentences, or nothing if there are none.
    void say(Severity severity, const std::vector<Message>& messages);
    /// Adds a button to what was just said.
    void offer(const QString& label, std::function<void()> action);
    void clear();

    QString text() const;

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace plumbline
