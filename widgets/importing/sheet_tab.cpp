#include "widgets/importing/sheet_tab.h"

#include "core/import/notation/date_format.h"
#include "widgets/common/controls.h"

#include <QtWidgets>

namespace plumbline {
namespace {

std::optional<RowUse> useOfRow(const Mapping& mapping, int row) {
    const auto mapped = std::ranges::find(mapping.rows, row, &RowMapping::row);
    if (mapped != mapping.rows.end()) {
        return mapped->use;
    }
    const bool isAbove = std::ranges::any_of(mapping.rows, [row](const RowMapping& one) {
        return one.table == 0 && one.use != RowUse::Ignored && one.row > row;
    });
    return isAbove ? std::optional(RowUse::Ignored) : std::nullopt;
}

ColumnUse useOfColumn(const Mapping& mapping, int column) {
    return column < std::ssize(mapping.columns) ? mapping.columns[column].use : ColumnUse::Ignored;
}

void addChoice(QMenu& menu, const QString& text, bool current, const std::function<void()>& take) {
    QAction* action = menu.addAction(text, &menu, take);
    action->setCheckable(true);
    action->setChecked(current);
}

/// Headings are bold, what dates or names a reading is tinted, and what is not read is faint.
void dress(QTableWidgetItem& item, std::optional<RowUse> row, ColumnUse column, const QWidget& view) {
    const bool ignored = row == RowUse::Ignored || column == ColumnUse::Ignored;
    QFont font = view.font();
    font.setBold(row == RowUse::Names && !ignored);
    item.setFont(font);
    if (ignored) {
        item.setForeground(view.palette().color(QPalette::Disabled, QPalette::Text));
    } else if (row || !holdsReadings(column)) {
        QColor tint = view.palette().color(row ? QPalette::Text : QPalette::Highlight);
        tint.setAlpha(row ? 18 : 40);
        item.setBackground(tint);
    }
}

} // namespace

SheetTab::SheetTab(ImportSession& session)
    : m_session(session),
      m_sheets(new QComboBox),
      m_across(new QCheckBox(tr("The dates run along a row"))),
      m_dateFormat(new QComboBox),
      m_missing(new QLineEdit),
      m_cells(new QTableWidget) {
    m_sheets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_across->setObjectName("across");
    m_dateFormat->setObjectName("dateFormat");
    m_dateFormat->setEditable(true);
    m_dateFormat->setInsertPolicy(QComboBox::NoInsert);
    m_dateFormat->addItem({});
    for (const std::string_view name :
         {DateFormat::excel, DateFormat::posix, DateFormat::matlab, std::string_view("yyMMdd")}) {
        m_dateFormat->addItem(QString::fromUtf8(name));
    }
    m_dateFormat->lineEdit()->setPlaceholderText(tr("Automatic"));
    m_dateFormat->setToolTip(tr("A pattern such as dd/MM/yyyy HH:mm, or excel, unix or matlab"));
    m_dateFormat->setMinimumContentsLength(14);
    m_missing->setObjectName("missing");
    m_missing->setPlaceholderText(tr("Automatic"));
    m_missing->setToolTip(tr("Further codes for no reading") + ": -1; 8888");
    m_cells->setObjectName("cells");
    dressTable(*m_cells);
    m_cells->verticalHeader()->show();
    m_cells->horizontalHeader()->setStretchLastSection(false);
    m_cells->setShowGrid(true);
    m_cells->setAlternatingRowColors(false);
    m_cells->setSelectionMode(QAbstractItemView::NoSelection);
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);

    auto* top = new QHBoxLayout;
    top->addWidget(m_sheets);
    top->addWidget(m_across);
    top->addStretch();
    top->addWidget(new QLabel(tr("Form of dates")));
    top->addWidget(m_dateFormat);
    top->addWidget(new QLabel(tr("Codes for no reading")));
    top->addWidget(m_missing);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(top);
    column->addWidget(m_cells, 1);
    column->addWidget(noteLabel(tr("Click the head of a row or column to say what it holds. The project "
                                   "remembers that for the next file of this kind.")));

    for (QHeaderView* header : {m_cells->horizontalHeader(), m_cells->verticalHeader()}) {
        header->setSectionsClickable(true);
        header->setCursor(Qt::PointingHandCursor);
        connect(header, &QHeaderView::sectionClicked, this,
                [this, header](int section) { offerUses(header->orientation(), section); });
    }
    connect(m_across, &QCheckBox::clicked, this, [this](bool across) {
        choose([across](MappingChoices& choices) {
            choices = {.across = across};
        }); // Rows and columns change places.
    });
    const auto chooseFormat = [this] {
        if (const std::string format = m_dateFormat->currentText().trimmed().toStdString();
            sheet() && format != sheet()->mapping.dateFormat) {
            choose([&](MappingChoices& choices) { choices.dateFormat = format; });
        }
    };
    connect(m_dateFormat, &QComboBox::activated, this, chooseFormat);
    connect(m_dateFormat->lineEdit(), &QLineEdit::editingFinished, this, chooseFormat);
    connect(m_missing, &QLineEdit::textEdited, this, [this](const QString& text) {
        choose([&](MappingChoices& choices) {
            choices.missing.clear();
            for (const QString& code : text.split(u';', Qt::SkipEmptyParts)) {
                choices.missing.push_back(code.trimmed().toStdString());
            }
        });
    });
    connect(m_sheets, &QComboBox::activated, this, &SheetTab::fill);
    connect(&session, &ImportSession::changed, this, &SheetTab::refresh);
}

void SheetTab::showSheet(std::size_t index) {
    m_sheets->setCurrentIndex(static_cast<int>(index));
    fill();
}

const SheetSummary* SheetTab::sheet() const {
    const std::vector<SheetSummary>& sheets = m_session.found().sheets;
    const int index = m_sheets->currentIndex();
    return index >= 0 && index < std::ssize(sheets) ? &sheets[index] : nullptr;
}

void SheetTab::refresh() {
    if (m_session.job()) {
        return;
    }
    const int shown = m_sheets->currentIndex();
    m_sheets->clear();
    for (const SheetSummary& summary : m_session.found().sheets) {
        m_sheets->addItem(QString::fromStdString(summary.source));
    }
    showSheet(shown > 0 && shown < m_sheets->count() ? shown : 0);
}

void SheetTab::fill() {
    static const SheetSummary none;
    const SheetSummary& summary = sheet() ? *sheet() : none;
    const Mapping& mapping = summary.mapping;
    m_across->setChecked(mapping.across);
    m_dateFormat->setCurrentText(QString::fromStdString(mapping.dateFormat));
    if (!m_missing->hasFocus()) {
        QStringList codes;
        std::ranges::transform(mapping.missing, std::back_inserter(codes), QString::fromStdString);
        m_missing->setText(codes.join("; "));
    }
    m_cells->setRowCount(static_cast<int>(summary.preview.size()));
    m_cells->setColumnCount(summary.preview.empty() ? 0 : static_cast<int>(summary.preview.front().size()));
    for (int column = 0; column < m_cells->columnCount(); ++column) {
        const QString use = mapping.across ? rowLabel(column) : columnLabel(column);
        m_cells->setHorizontalHeaderItem(
            column, new QTableWidgetItem(QString::fromStdString(columnName(column)) + '\n' + use));
    }
    for (int row = 0; row < m_cells->rowCount(); ++row) {
        const QString use = mapping.across ? columnLabel(row) : rowLabel(row);
        m_cells->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(row + 1) + "  " + use));
        for (int column = 0; column < m_cells->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(QString::fromStdString(summary.preview[row][column]));
            dress(*item, useOfRow(mapping, mapping.across ? column : row),
                  useOfColumn(mapping, mapping.across ? row : column), *m_cells);
            m_cells->setItem(row, column, item);
        }
    }
    m_cells->resizeColumnsToContents();
}

QString SheetTab::rowLabel(int row) const {
    const auto use = useOfRow(sheet()->mapping, row);
    return use ? translated(labelOf(*use)) : QString();
}

QString SheetTab::columnLabel(int column) const {
    const auto series = seriesIn(column);
    return translated(series ? labelOf(m_session.plan().series[*series].role)
                             : labelOf(useOfColumn(sheet()->mapping, column)));
}

std::optional<std::size_t> SheetTab::seriesIn(int column) const {
    const auto isHere = [&](const Origin& origin) {
        return origin.column == column && std::cmp_equal(origin.place->index, m_sheets->currentIndex());
    };
    const auto hasIt = [&](const FoundSeries& series) { return std::ranges::any_of(series.origins, isHere); };
    const std::vector<FoundSeries>& all = m_session.found().series;
    if (useOfColumn(sheet()->mapping, column) > ColumnUse::SharedValues ||
        std::ranges::count_if(all, hasIt) != 1) {
        return std::nullopt;
    }
    return std::ranges::find_if(all, hasIt) - all.begin();
}

void SheetTab::offerUses(Qt::Orientation header, int section) {
    if (!sheet() || m_session.job()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setObjectName("uses");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if ((header == Qt::Horizontal) == sheet()->mapping.across) {
        addRowUses(*menu, section);
    } else {
        addColumnUses(*menu, section);
    }
    menu->popup(QCursor::pos());
}

void SheetTab::addRowUses(QMenu& menu, int row) {
    const auto add = [&](const QString& text, std::optional<RowUse> use) {
        addChoice(menu, text, useOfRow(sheet()->mapping, row) == use,
                  [this, row, use] { choose([&](MappingChoices& choices) { choices.rows[row] = use; }); });
    };
    add(translated(labelOf(ColumnUse::Values)), std::nullopt);
    for (const auto& entry : enumNames<RowUse>()) {
        add(translated(entry.label), entry.value);
    }
}

void SheetTab::addColumnUses(QMenu& menu, int column) {
    const Mapping& mapping = sheet()->mapping;
    const auto series = seriesIn(column);
    for (const auto& entry : series ? enumNames<Role>() : EnumNames<Role>()) {
        addChoice(menu, translated(entry.label), m_session.plan().series[*series].role == entry.value,
                  [this, index = *series, role = entry.value] {
                      m_session.editPlan([&](ImportPlan& plan) { plan.choose(index, role); });
                  });
    }
    menu.addSeparator();
    auto* parts = new QMenu(tr("Part of the date or time"), &menu);
    auto* spread = new QMenu(tr("Readings of another form"), &menu);
    for (const auto& entry : enumNames<ColumnUse>()) {
        const ColumnUse use = entry.value;
        // Among tables side by side, one more column of dates leaves the others as they are.
        const ColumnChoice choice{'(' + columnName(column) + ')', use,
                                  use == ColumnUse::Date && mapping.columnsOf(use).size() < 2};
        QMenu& place = use > ColumnUse::Date && use != ColumnUse::Time  ? *parts
                       : holdsReadings(use) && use != ColumnUse::Values ? *spread
                                                                        : menu;
        if (!series || use != ColumnUse::Values) {
            addChoice(place, translated(entry.label), useOfColumn(mapping, column) == use, [this, choice] {
                choose([&](MappingChoices& choices) {
                    std::erase_if(choices.columns, [&](const ColumnChoice& old) {
                        return old.column == choice.column || (choice.alone && old.alone);
                    });
                    choices.columns.push_back(choice);
                });
            });
        }
    }
    menu.addMenu(parts);
    menu.addMenu(spread);
}

void SheetTab::choose(const std::function<void(MappingChoices&)>& change) {
    if (sheet()) {
        ReadOptions options = m_session.options();
        change(options.ownChoices[sheet()->source]);
        m_session.setOptions(std::move(options));
    }
}

} // namespace plumbline
