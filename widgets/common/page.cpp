#include "widgets/common/page.h"

#include "widgets/common/empty_state.h"
#include "widgets/common/message_bar.h"

#include <QtWidgets>

namespace plumbline {

Page::Page(Workspace& workspace)
    : m_workspace(workspace),
      m_controls(new QHBoxLayout),
      m_buttons(new QHBoxLayout),
      m_messages(new MessageBar),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState) {
    auto* top = new QHBoxLayout;
    top->addLayout(m_controls);
    top->addStretch();
    top->addLayout(m_buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 6, 8);
    column->setSpacing(6);
    column->addLayout(top);
    column->addWidget(m_stack, 1);
    // Below the body, so that a message moves nothing from under the pointer.
    column->addWidget(m_messages);
    m_stack->addWidget(m_empty);

    connect(&workspace.document(), &Document::replaced, m_messages, &MessageBar::clear);
    connect(&workspace.document(), &Document::changed, this, &Page::invalidate);
    connect(&workspace.selection(), &Selection::pointChanged, this, &Page::invalidate);
    connect(&workspace.selection(), &Selection::runsChanged, this, &Page::invalidate);
}

void Page::invalidate() {
    m_stale = true;
    // Changes that come together cause one refresh.
    QMetaObject::invokeMethod(this, &Page::refreshIfStale, Qt::QueuedConnection);
}

void Page::setBody(QWidget* body) {
    m_stack->setCurrentIndex(m_stack->addWidget(body));
}

void Page::addControl(const QString& label, QWidget* control, const QString& tip) {
    if (!label.isEmpty()) {
        auto* caption = new QLabel(label);
        caption->setBuddy(control);
        caption->setToolTip(tip);
        m_controls->addWidget(caption);
    }
    control->setToolTip(tip);
    m_controls->addWidget(control);
    m_controls->addSpacing(8);
}

QPushButton* Page::addButton(QPushButton* button, const QString& tip, const std::function<void()>& action) {
    button->setToolTip(tip);
    m_buttons->addWidget(button);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

void Page::showEmpty(const QString& text, const QString& button, std::function<void()> action) {
    m_empty->say(text, button, std::move(action));
    m_stack->setCurrentWidget(m_empty);
    m_emptied = true;
}

void Page::showEvent(QShowEvent* /*event*/) {
    refreshIfStale();
}

void Page::refreshIfStale() {
    if (!m_stale || !isVisible()) {
        return;
    }
    m_stale = false;
    m_emptied = false;
    if (m_workspace.point() == nullptr) {
        showEmpty(tr("This project has no measuring points yet."), tr("Import readings…"),
                  [this] { emit m_workspace.importRequested(); });
        return;
    }
    try {
        refresh();
    } catch (const Error& error) {
        showEmpty(translated(error.message()));
    }
    if (!m_emptied) {
        m_stack->setCurrentIndex(m_stack->count() - 1);
    }
}

} // namespace plumbline
