#include "widgets/pages/watch/form_dialog.h"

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

QDateEdit* dayEdit(Day day) {
    auto* edit = new QDateEdit(toQDate(day));
    edit->setDateRange(toQDate(earliestDay), toQDate(latestDay));
    edit->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
    edit->setCalendarPopup(true);
    edit->setKeyboardTracking(false);
    return edit;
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
    bool isNumber = false;
    const double number = edit.text().toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        throw Error(Message::tr("\"%1\" is not a number. Type one such as 12.5.").arg(verbatim(edit.text())));
    }
    return number;
}

} // namespace plumbline
