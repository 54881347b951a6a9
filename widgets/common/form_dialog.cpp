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
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(button);
    layout()->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, apply = std::move(apply)] {
        try {
            apply();
            accept();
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
