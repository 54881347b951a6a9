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
        if (sheet.mapping.dialect.*field && box.currentIndex() == 0) {
            detected.insert(*(sheet.mapping.dialect.*field));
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
      m_namesakes(automaticOr<Namesakes>()) {
    m_sheet->addItem(tr("Automatic"));
    m_encoding->addItem(tr("Automatic"));
    for (const char* name : {"GB18030", "Big5", "Shift_JIS", "EUC-KR", "windows-1250", "windows-1251",
                             "windows-1252", "windows-1253", "windows-1254", "windows-1256", "UTF-16LE"}) {
        m_encoding->addItem(name);
    }
    m_namesakes->setItemText(0, tr("Automatic"));
    m_namesakes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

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
    add(tr("Columns of one name"), "namesakes", m_namesakes, 4);

    for (const QComboBox* box : {m_sheet, m_encoding, m_separator, m_decimalMark, m_dateOrder, m_namesakes}) {
        connect(box, &QComboBox::currentIndexChanged, this, &DialectBar::apply);
    }
    connect(&session, &ImportSession::changed, this, &DialectBar::refresh);
    refresh();
}

bool DialectBar::pointTo(Question::Topic topic) {
    using enum Question::Topic;
    const std::map<Question::Topic, QWidget*> controls{{Encoding, m_encoding},
                                                       {DecimalMark, m_decimalMark},
                                                       {DateOrder, m_dateOrder},
                                                       {Separator, m_separator},
                                                       {Namesakes, m_namesakes}};
    if (controls.contains(topic)) {
        controls.at(topic)->setFocus();
    }
    return controls.contains(topic);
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
        found.sheets.empty() || std::ranges::contains(found.sheets, std::string(), &SheetSummary::name);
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
    options.ownChoices = m_session.options().ownChoices;
    options.namesakes = overrideIn<Namesakes>(*m_namesakes);
    m_session.setOptions(std::move(options));
}

} // namespace plumbline
