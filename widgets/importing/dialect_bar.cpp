#include "widgets/importing/dialect_bar.h"

#include <QtWidgets>

#include <map>
#include <set>

namespace plumbline {
namespace {

/// A choice whose first item leaves it to the file.
template <class Enum>
QComboBox* automaticOr() {
    auto* box = new QComboBox;
    box->addItem({});
    for (const auto& entry : enumNames<Enum>()) {
        box->addItem(translated(entry.label), static_cast<int>(entry.value));
    }
    return box;
}

template <class Enum>
std::optional<Enum> overrideIn(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<Enum>(box.currentData().toInt()))
                                  : std::nullopt;
}

template <class Enum>
void showDetected(QComboBox& box, const FoundData& found, std::optional<Enum> Dialect::* field) {
    std::set<Enum> detected;
    for (const SheetSummary& sheet : found.sheets) {
        if (sheet.dialect.*field && box.currentIndex() == 0) {
            detected.insert(*(sheet.dialect.*field));
        }
    }
    box.setItemText(0, detected.size() == 1
                           ? DialectBar::tr("Automatic: %1").arg(translated(labelOf(*detected.begin())))
                           : DialectBar::tr("Automatic"));
}

} // namespace

DialectBar::DialectBar(ImportSession& session)
    : m_session(session),
      m_sheet(new QComboBox),
      m_encoding(new QComboBox),
      m_separator(automaticOr<Separator>()),
      m_decimalMark(automaticOr<DecimalMark>()),
      m_dateOrder(automaticOr<DateOrder>()),
      m_headerRow(new QSpinBox) {
    m_sheet->addItem(tr("Automatic"));
    m_encoding->addItem(tr("Automatic"));
    for (const char* name : {"GB18030", "Big5", "Shift_JIS", "EUC-KR", "windows-1250", "windows-1251",
                             "windows-1252", "windows-1253", "windows-1254", "windows-1256", "UTF-16LE"}) {
        m_encoding->addItem(name);
    }
    m_headerRow->setRange(0, 9999);
    m_headerRow->setSpecialValueText(tr("Automatic"));
    m_headerRow->setKeyboardTracking(false);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    int column = 0;
    const auto add = [&](const QString& label, const char* name, QWidget* control, int stretch) {
        auto* heading = new QLabel(label);
        heading->setBuddy(control);
        control->setObjectName(name);
        grid->addWidget(heading, 0, column);
        grid->addWidget(control, 1, column);
        grid->setColumnStretch(column++, stretch);
    };
    add(tr("Sheet"), "sheet", m_sheet, 3);
    add(tr("Encoding"), "encoding", m_encoding, 3);
    add(tr("Separator"), "separator", m_separator, 4);
    add(tr("Decimal mark"), "decimalMark", m_decimalMark, 5);
    add(tr("Order of dates"), "dateOrder", m_dateOrder, 6);
    add(tr("Row of headings"), "headerRow", m_headerRow, 2);

    for (const QComboBox* box : {m_sheet, m_encoding, m_separator, m_decimalMark, m_dateOrder}) {
        connect(box, &QComboBox::currentIndexChanged, this, &DialectBar::apply);
    }
    connect(m_headerRow, &QSpinBox::valueChanged, this, &DialectBar::apply);
    connect(&session, &ImportSession::changed, this, &DialectBar::refresh);
    refresh();
}

void DialectBar::pointTo(Question::Topic topic) {
    using enum Question::Topic;
    const std::map<Question::Topic, QWidget*> controls{{Encoding, m_encoding},
                                                       {DecimalMark, m_decimalMark},
                                                       {DateOrder, m_dateOrder},
                                                       {HeaderRow, m_headerRow}};
    if (const auto control = controls.find(topic); control != controls.end()) {
        control->second->setFocus();
    }
}

void DialectBar::refresh() {
    const FoundData& found = m_session.found();
    showDetected(*m_separator, found, &Dialect::separator);
    showDetected(*m_decimalMark, found, &Dialect::decimalMark);
    showDetected(*m_dateOrder, found, &Dialect::dateOrder);
    for (const SheetSummary& sheet : found.sheets) {
        if (const QString name = QString::fromStdString(sheet.name);
            !name.isEmpty() && m_sheet->findData(name) < 0) {
            m_sheet->addItem(name, name);
        }
    }
    const bool hasText =
        found.sheets.empty() || std::ranges::count(found.sheets, std::string(), &SheetSummary::name) > 0;
    m_sheet->setEnabled(m_sheet->count() > 2);
    m_encoding->setEnabled(hasText);
    m_separator->setEnabled(hasText);
}

void DialectBar::apply() {
    ReadOptions options{{.separator = overrideIn<Separator>(*m_separator),
                         .decimalMark = overrideIn<DecimalMark>(*m_decimalMark),
                         .dateOrder = overrideIn<DateOrder>(*m_dateOrder)}};
    if (m_encoding->currentIndex() > 0) {
        options.dialect.encoding = m_encoding->currentText().toStdString();
    }
    if (m_sheet->currentIndex() > 0) {
        options.sheets = {m_sheet->currentText().toStdString()};
    }
    if (m_headerRow->value() > 0) {
        options.headerRow = m_headerRow->value();
    }
    m_session.setOptions(std::move(options));
}

} // namespace plumbline
