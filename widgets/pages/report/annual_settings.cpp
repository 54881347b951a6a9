#include "widgets/pages/report/annual_settings.h"

#include "core/project/report_edits.h"
#include "core/report/annual_report.h"
#include "core/study/characteristic_values.h"
#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {

AnnualSettings::AnnualSettings(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_year(new QComboBox),
      m_chapter(new QComboBox),
      m_text(new QPlainTextEdit),
      m_review(noteLabel()),
      m_confirm(new QPushButton(tr("Keep it for this year"))),
      m_pause(new QTimer(this)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Year"), m_year);
    for (const auto& [label, member] : {std::pair(tr("Organisation"), &SignOff::organisation),
                                        {tr("Prepared by"), &SignOff::preparedBy},
                                        {tr("Checked by"), &SignOff::checkedBy},
                                        {tr("Approved by"), &SignOff::approvedBy}}) {
        auto* edit = m_names.emplace_back(new QLineEdit, member).first;
        form->addRow(label, edit);
        connect(edit, &QLineEdit::editingFinished, this, [this, edit, field = member] {
            if (edit->isModified()) {
                edit->setModified(false);
                m_workspace.edit(tr("Change the report"), [&](Project& project) {
                    project.report.signOff.*field = edit->text().trimmed().toStdString();
                });
            }
        });
    }
    m_chapter->setObjectName("chapter");
    m_chapter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_text->setObjectName("ownText");
    m_text->setPlaceholderText(
        tr("Your own words for this chapter. They are offered again next year, for review."));
    m_text->setTabChangesFocus(true);
    m_confirm->setObjectName("confirmText");
    form->addRow(tr("Chapter"), m_chapter);
    form->addRow(m_text);
    form->addRow(m_review);
    form->addRow(m_confirm);

    m_pause->setSingleShot(true);
    m_pause->setInterval(1000);
    connect(m_text, &QPlainTextEdit::textChanged, m_pause, qOverload<>(&QTimer::start));
    const auto storeIfTyped = [this] {
        if (m_pause->isActive()) {
            storeText();
        }
    };
    connect(m_pause, &QTimer::timeout, this, &AnnualSettings::storeText);
    connect(qApp, &QApplication::focusChanged, this, storeIfTyped);
    connect(&workspace.document(), &Document::replaced, this, [this] {
        m_pause->stop();
        m_year->clear();
    });
    connect(m_confirm, &QPushButton::clicked, this, &AnnualSettings::storeText);
    connect(m_year, &QComboBox::activated, this, [this, storeIfTyped] {
        storeIfTyped();
        emit yearChosen();
    });
    connect(m_chapter, &QComboBox::activated, this, [this, storeIfTyped] {
        storeIfTyped();
        showText();
        emit chapterChosen(m_shown.section);
    });
}

void AnnualSettings::refresh() {
    listYears();
    for (const auto& [edit, member] : m_names) {
        if (!edit->isModified()) {
            edit->setText(QString::fromStdString(m_workspace.project().report.signOff.*member));
        }
    }
    const QVariant chapter = m_chapter->currentData();
    m_chapter->clear();
    for (const auto& [id, title] : annualChapters(m_workspace.record())) {
        m_chapter->addItem(translated(title), QString::fromStdString(id));
    }
    m_chapter->setCurrentIndex(std::max(0, m_chapter->findData(chapter)));
    if (!m_pause->isActive()) {
        showText();
    }
}

int AnnualSettings::year() const {
    return m_year->currentText().toInt();
}

void AnnualSettings::listYears() {
    const QString usual = QString::number(lastWholeYear(m_workspace.record()));
    const QString chosen = m_year->currentText();
    const DayRange span = *m_workspace.record().span();
    m_year->clear();
    for (int listed = dateOf(span.last).year; listed >= dateOf(span.first).year; --listed) {
        m_year->addItem(QString::number(listed));
    }
    m_year->setCurrentText(m_year->findText(chosen) >= 0 ? chosen : usual);
}

void AnnualSettings::showText() {
    m_shown = {year(), m_chapter->currentData().toString().toStdString()};
    const OwnText* own = ownTextFor(m_workspace.project().report, m_shown.year, m_shown.section);
    if (const QString text = own ? QString::fromStdString(own->text) : QString();
        text != m_text->toPlainText().trimmed()) {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(text);
    }
    const bool isOld = own && own->year != m_shown.year;
    m_review->setText(
        isOld ? translated(Message::tr("For review: this text was written for %1.").arg(own->year))
              : QString());
    m_review->setVisible(isOld);
    m_confirm->setVisible(isOld);
}

void AnnualSettings::storeText() {
    m_pause->stop();
    m_shown.text = m_text->toPlainText().toStdString();
    m_workspace.edit(tr("Write in the report"), [this](Project& project) { setOwnText(project, m_shown); });
}

} // namespace plumbline
