#include "widgets/common/form_dialog.h"

#include "core/base/number_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/message_bar.h"

#include <QtWidgets>

namespace plumbline {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent), m_form(new QFormLayout), m_messages(new MessageBar) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(fontMetrics().averageCharWidth() * 70);
    auto* column = new QVBoxLayout(this);
    column->addWidget(plainLabel(explanation));
    column->addLayout(m_form, 1);
    column->addWidget(m_messages);
}

void FormDialog::ask(const QString& button, std::function<void()> apply) {
    offer(button, [this, apply = std::move(apply)] {
        apply();
        accept();
    });
}

void FormDialog::askToEdit(const QString& button, Workspace& workspace, const QString& label,
                           std::function<std::function<void(Project&)>()> prepare,
                           std::function<void()> done) {
    offer(button, [this, &workspace, label, prepare = std::move(prepare), done = std::move(done)] {
        const auto failed = [this](const Message& why) {
            setEnabled(true);
            m_messages->say(Severity::Error, why);
        };
        workspace.queueEdit(label, prepare(), {.owner = this, .failed = failed}, [this, done] {
            if (done) {
                done();
            }
            accept();
        });
        setEnabled(false);
    });
}

void FormDialog::offer(const QString& button, std::function<void()> pressed) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(button);
    layout()->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, pressed = std::move(pressed)] {
        try {
            pressed();
        } catch (const Error& error) {
            m_messages->say(Severity::Error, error.message());
        }
    });
    open();
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    if (label.isEmpty()) {
        m_form->addRow(field);
    } else {
        m_form->addRow(label, field);
    }
}

QLineEdit* numberEdit(std::optional<double> number, const QString& placeholder) {
    auto* edit = new QLineEdit(number ? QString::number(*number, 'g', 12) : QString());
    edit->setPlaceholderText(placeholder);
    return edit;
}

std::optional<double> numberIn(const QLineEdit& edit) {
    if (edit.text().trimmed().isEmpty()) {
        return {};
    }
    return typedNumber(edit.text().toStdString());
}

} // namespace plumbline
