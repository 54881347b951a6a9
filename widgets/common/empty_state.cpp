#include "widgets/common/empty_state.h"

#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {

EmptyState::EmptyState(QWidget* parent) : QWidget(parent), m_text(noteLabel()), m_button(primaryButton({})) {
    m_text->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(32, 8, 32, 8);
    column->setSpacing(12);
    column->addStretch();
    column->addWidget(m_text);
    column->addWidget(m_button, 0, Qt::AlignHCenter);
    column->addStretch();
    m_button->hide();
    // The action may call say(), so it runs from a copy.
    connect(m_button, &QPushButton::clicked, this, [this] { std::invoke(std::function(m_action)); });
}

void EmptyState::say(const QString& text, const QString& button, std::function<void()> action) {
    m_text->setText(text);
    m_button->setText(button);
    m_button->setVisible(!button.isEmpty());
    m_action = std::move(action);
}

QString EmptyState::text() const {
    return m_text->text();
}

} // namespace plumbline
