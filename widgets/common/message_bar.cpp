#include "widgets/common/message_bar.h"

#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent), m_text(plainLabel()), m_button(new QPushButton) {
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QToolButton;
    dismiss->setText(QStringLiteral("×"));
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setAutoRaise(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 4, 3);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    row->addWidget(dismiss);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(dismiss, &QToolButton::clicked, this, &MessageBar::clear);
    connect(m_button, &QPushButton::clicked, this, [this] {
        const std::function<void()> action = m_action;
        clear();
        action();
    });
    clear();
}

void MessageBar::say(Severity severity, const QString& text) {
    setProperty("severity", severity == Severity::Error     ? "error"
                            : severity == Severity::Warning ? "warning"
                                                            : "note");
    style()->polish(this);
    m_text->setText(text);
    m_button->hide();
    setVisible(!text.isEmpty());
}

void MessageBar::say(Severity severity, const std::vector<Message>& messages) {
    say(severity, sentences(messages));
}

void MessageBar::offer(const QString& label, std::function<void()> action) {
    m_action = std::move(action);
    m_button->setText(label);
    m_button->show();
}

void MessageBar::clear() {
    m_text->clear();
    hide();
}

QString MessageBar::text() const {
    return m_text->text();
}

} // namespace plumbline
