#include "widgets/pages/data/round_tab.h"

#include "core/base/number_text.h"
#include "core/project/edits.h"
#include "core/project/round.h"
#include "core/record/lines.h"
#include "widgets/common/controls.h"
#include "widgets/common/day_edit.h"
#include "widgets/common/message_bar.h"
#include "widgets/drawing/style.h"

#include <QtWidgets>

namespace plumbline {
namespace {

/// Enter goes on to the next row, as in a spreadsheet.
class NextRowDelegate : public QStyledItemDelegate {
public:
    explicit NextRowDelegate(QTableWidget* grid) : QStyledItemDelegate(grid) {
        connect(
            this, &QAbstractItemDelegate::closeEditor, grid,
            [grid](QWidget*, EndEditHint hint) {
                if (hint == SubmitModelCache && grid->currentRow() + 1 < grid->rowCount()) {
                    grid->setCurrentCell(grid->currentRow() + 1, RoundTab::New);
                }
            },
            Qt::QueuedConnection);
    }
};

/// The measured series in service: the loads, and the points of that system or of all.
std::vector<const Instrument*> seriesOfRound(const Record& record, const std::string& system, Day day) {
    std::vector<const Instrument*> series;
    std::ranges::transform(record.loads, std::back_inserter(series), [](const Load& load) { return &load; });
    for (const InstrumentSystem& one : systemsOf(record)) {
        for (const std::string& name :
             system.empty() || one.id == system ? one.points : std::vector<std::string>()) {
            if (const Point& point = record.point(name); !point.isDerived()) {
                series.push_back(&point);
            }
        }
    }
    std::erase_if(series, [day](const Instrument* one) { return !one->isInService(day); });
    return series;
}

} // namespace

RoundTab::RoundTab(Workspace& workspace)
    : DataTab(workspace), m_day(new DayEdit(dayOf(now()))), m_grid(new QTableWidget(0, Remark + 1)) {
    m_day->setObjectName("roundDate");
    addControl(tr("Read on"), m_day, tr("The date of the round, with its time of day if you wish."));
    m_system = addBox("roundSystem", tr("System"), tr("What you have typed for other systems is kept."));
    m_store =
        addButton(primaryButton(tr("Store the round")),
                  tr("Add all that you have typed to the record. It can be undone."), [this] { store(); });
    m_store->setObjectName("storeRound");

    m_grid->setObjectName("round");
    m_grid->setProperty("role", "card");
    dressTable(*m_grid);
    m_grid->setHorizontalHeaderLabels({tr("Series"), tr("Unit"), tr("Last read"), tr("Last reading"),
                                       tr("New reading"), tr("Change"), tr("Remark")});
    for (const int column : {Last, New, Change}) {
        m_grid->horizontalHeaderItem(column)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }
    m_grid->horizontalHeader()->setStretchLastSection(true);
    m_grid->setShowGrid(true);
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->setItemDelegate(new NextRowDelegate(m_grid));
    m_grid->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_grid->addAction(tr("Paste"), QKeySequence::Paste, this, &RoundTab::paste)
        ->setShortcutContext(Qt::WidgetShortcut);
    setBody(m_grid);

    connect(m_day, &DayEdit::dayChosen, this, &Page::invalidate);
    connect(&workspace.document(), &Document::replaced, this, [this] { m_typed.clear(); });
    connect(m_grid, &QTableWidget::cellChanged, this, &RoundTab::takeEntry);
}

void RoundTab::refresh() {
    const Record& record = workspace().record();
    std::vector<BoxItem> systems{{tr("All"), {}}};
    for (const InstrumentSystem& system : systemsOf(record)) {
        systems.emplace_back(translated(system.label), system.id);
    }
    refill(*m_system, systems, chosenKey(*m_system));
    std::erase_if(m_typed, [&](const auto& entry) { return !record.findInstrument(entry.first); });

    const QSignalBlocker quiet(m_grid);
    const std::vector<const Instrument*> series =
        seriesOfRound(record, chosenKey(*m_system), m_day->validDay());
    m_grid->setRowCount(static_cast<int>(series.size()));
    for (int row = 0; const Instrument* one : series) {
        const std::optional<LastReading> last = lastReadingBefore(*one, startOf(m_day->validDay()));
        const QStringList texts{QString::fromStdString(one->name),
                                QString::fromStdString(one->unit),
                                last ? QString::fromStdString(isoDate(dayOf(last->time))) : QString(),
                                last ? QString::number(last->value, 'f', shownDecimals(one->readings))
                                     : QString(),
                                m_typed.contains(one->name) ? m_typed.at(one->name) : QString(),
                                {},
                                {}};
        for (int column = 0; column < texts.size(); ++column) {
            if (!m_grid->item(row, column)) {
                auto* item = new QTableWidgetItem;
                item->setFlags(column == New ? item->flags() : Qt::ItemIsEnabled);
                item->setTextAlignment(Qt::AlignVCenter |
                                       (column >= Last && column <= Change ? Qt::AlignRight : Qt::AlignLeft));
                m_grid->setItem(row, column, item);
            }
            m_grid->item(row, column)->setText(texts[column]);
        }
        judge(row++);
    }
    m_grid->resizeColumnToContents(Series);
    m_grid->resizeColumnToContents(Unit);
    m_store->setEnabled(!m_typed.empty());
}

void RoundTab::takeEntry(int row) {
    const QSignalBlocker quiet(m_grid);
    const std::string name = m_grid->item(row, Series)->text().toStdString();
    m_typed[name] = m_grid->item(row, New)->text().trimmed();
    if (m_typed[name].isEmpty()) {
        m_typed.erase(name);
    }
    judge(row);
    m_store->setEnabled(!m_typed.empty());
}

void RoundTab::judge(int row) {
    const Instrument& series =
        workspace().record().instrument(m_grid->item(row, Series)->text().toStdString());
    const Instant start = startOf(m_day->validDay());
    const std::optional<LastReading> sameDay = lastReadingBefore(series, start + secondsPerDay);
    const int decimals = shownDecimals(series.readings);
    Message remark = sameDay && sameDay->time >= start
                         ? Message::tr("Already read that day: %1.").arg(sameDay->value, decimals)
                         : Message();
    QString change;
    Ink ink{Ink::Muted};
    if (m_typed.contains(series.name)) {
        try {
            const double value = typedNumber(m_typed.at(series.name).toStdString());
            if (const std::optional<LastReading> last = lastReadingBefore(series, start)) {
                change = QString::asprintf("%+.*f", decimals, value - last->value);
            }
            if (const Message doubt = doubtAbout(series, start, value); !doubt.empty()) {
                remark = doubt;
                ink = {Ink::Alert};
            }
        } catch (const Error& error) {
            remark = error.message();
            ink = {Ink::Alert};
        }
    }
    m_grid->item(row, Change)->setText(change);
    m_grid->item(row, Remark)->setText(translated(remark));
    m_grid->item(row, Remark)->setForeground(Style(lookOf(QApplication::palette())).colour(ink));
}

void RoundTab::paste() {
    // A column of a spreadsheet, or a row.
    static const QRegularExpression parting(QStringLiteral(R"(\r?\n|\t)"));
    const QString text = QGuiApplication::clipboard()->text();
    QStringList values = text.split(parting);
    if (values.back().isEmpty()) {
        values.removeLast();
    }
    const int first = std::max(0, m_grid->currentRow());
    if ((text.contains(u'\t') && text.trimmed().contains(u'\n')) ||
        first + values.size() > m_grid->rowCount()) {
        messages().say(Severity::Error,
                       tr("Paste one column or one row of readings, no longer than the rows that are left."));
        return;
    }
    for (int row = first; const QString& value : values) {
        m_grid->item(row++, New)->setText(value);
    }
}

void RoundTab::store() {
    std::map<std::string, double> values;
    Instant time = 0;
    try {
        time = m_day->instant();
        for (const auto& [name, text] : m_typed) {
            values[name] = typedNumber(text.toStdString());
        }
    } catch (const Error& error) {
        messages().say(Severity::Error, error.message());
        return;
    }
    const auto addAll = [values, time](Project& project) {
        for (const auto& [name, value] : values) {
            setReading(project, name, time, value);
        }
    };
    const auto failed = [this](const Message& why) { messages().say(Severity::Error, why); };
    workspace().queueEdit(
        tr("Store a round"), addAll, {.owner = this, .failed = failed}, [this, values, time] {
            std::erase_if(m_typed, [&](const auto& entry) { return values.contains(entry.first); });
            messages().say(
                Severity::Note,
                Message::tr("Readings stored for %1: %2.").arg(isoDate(dayOf(time))).arg(values.size()));
            messages().offer(tr("Check them"), [this] { emit workspace().pageRequested("watch"); });
        });
}

} // namespace plumbline
