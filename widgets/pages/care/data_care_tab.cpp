#include "widgets/pages/care/data_care_tab.h"

#include "core/figures/care_figure.h"
#include "core/project/edits.h"
#include "core/tables/care_tables.h"
#include "widgets/common/figure_frame.h"
#include "widgets/common/table_frame.h"
#include "widgets/pages/care/correction_dialogs.h"

#include <QtWidgets>

namespace plumbline {
namespace {

struct RowAction {
    const char* name;
    QString label;
    QString tip;
    std::function<void()> act;
};

/// A table over buttons that act on its selected rows.
QWidget* withRowActions(TableFrame* table, const std::vector<RowAction>& actions) {
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (const RowAction& action : actions) {
        auto* button = new QPushButton(action.label);
        button->setObjectName(action.name);
        button->setToolTip(action.tip);
        button->setEnabled(false);
        buttons->addWidget(button);
        const auto enable = [button, table] { button->setEnabled(!table->selectedRows().empty()); };
        QObject::connect(table->view().selectionModel(), &QItemSelectionModel::selectionChanged, button,
                         enable);
        QObject::connect(table->view().model(), &QAbstractItemModel::modelReset, button, enable);
        QObject::connect(button, &QPushButton::clicked, button, action.act);
    }
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->addWidget(table, 1);
    column->addLayout(buttons);
    return whole;
}

} // namespace

DataCareTab::DataCareTab(Workspace& workspace)
    : Page(workspace),
      m_series(new QComboBox),
      m_figure(new FigureFrame(workspace)),
      m_corrections(new TableFrame(workspace)),
      m_suggestions(new TableFrame(workspace)) {
    layout()->setContentsMargins(0, 6, 0, 0);
    m_corrections->setObjectName("corrections");
    m_suggestions->setObjectName("suggestions");
    m_series->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_series->setMinimumContentsLength(14);
    addControl(tr("Series"), m_series, tr("The selected point, or one of the loads."));
    const auto addAsking = [&](const char* name, const QString& label, const QString& tip, auto ask) {
        addButton(new QPushButton(label), tip, [this, &workspace, ask] {
            if (workspace.point()) {
                ask(workspace, this, draft());
            }
        })->setObjectName(name);
    };
    addAsking("mask", tr("Mask…"),
              tr("Leave out a reading or a period. Hold Shift and drag over it to fill in the dates."),
              askForMask);
    addAsking("replacement", tr("Replacement…"), tr("Record that a sensor was replaced or re-zeroed."),
              askForReplacement);
    addAsking("event", tr("Event…"), tr("Mark something that happened on the time axis."), askForEvent);
    addButton(new QPushButton(tr("Find faults")),
              tr("Search for placeholder zeros, and for spikes and steps that the loads do not explain."),
              [this] { findSuggestions(); })
        ->setObjectName("findFaults");
    setBody(makeBody());

    maskByDragging(workspace, *m_figure,
                   [this] { return std::vector{m_series->currentText().toStdString()}; });
    connect(m_series, &QComboBox::activated, this, &Page::invalidate);
    connect(&workspace.selection(), &Selection::pointChanged, this, [this] { m_series->setCurrentIndex(0); });
    connect(&workspace.document(), &Document::replaced, this, [this] { m_found.reset(); });
    connect(m_suggestions, &TableFrame::rowChosen, this, [this, &workspace](int row) {
        const std::string series = m_open.at(row).point;
        if (workspace.record().findPoint(series)) {
            workspace.selection().setPoint(series);
        }
        m_series->setCurrentIndex(std::max(0, m_series->findText(QString::fromStdString(series))));
        invalidate();
    });
}

QWidget* DataCareTab::makeBody() {
    auto* lists = new QSplitter;
    lists->addWidget(withRowActions(
        m_corrections,
        {{"remove", tr("Remove"), tr("Take back the selected entries."), [this] { removeChosen(); }}}));
    lists->addWidget(withRowActions(
        m_suggestions,
        {{"accept", tr("Accept"), tr("Mask zeros or a spike, or record a step as a sensor replacement."),
          [this] { acceptChosen(); }},
         {"reject", tr("Reject"), tr("Keep the readings as they are, and do not suggest this again."),
          [this] { rejectChosen(); }}}));
    lists->setSizes({600, 400});
    auto* body = new QSplitter(Qt::Vertical);
    body->addWidget(m_figure);
    body->addWidget(lists);
    body->setSizes({600, 400});
    return body;
}

void DataCareTab::refresh() {
    const Project& project = workspace().project();
    listSeries();
    m_corrections->setTable(correctionsTable(project.record, correctionsOf(project.record)));

    std::vector<Suggestion> open = m_found.value_or(std::vector<Suggestion>{});
    std::erase_if(open, [&](const Suggestion& one) {
        return isSettled(one, project.record, project.surveillance.rejected);
    });
    // Choosing a row selects its point, which must not take the choice away.
    if (open != m_open || open.empty()) {
        m_open = std::move(open);
        Table table = suggestionsTable(m_open, project.record);
        if (m_open.empty()) {
            table.notes = {m_found ? Message::tr("No suggestion is left to decide on.")
                                   : Message::tr("Press \"Find faults\" to search.")};
        }
        m_suggestions->setTable(std::move(table));
    }
    m_figure->compute([snapshot = workspace().snapshot(), name = m_series->currentText().toStdString(),
                       suggestions = m_open](const Progress&) {
        return dataCareFigure(snapshot->record, snapshot->record.instrument(name), suggestions);
    });
}

void DataCareTab::listSeries() {
    const int chosen = m_series->currentIndex();
    m_series->clear();
    m_series->addItem(QString::fromStdString(workspace().point()->name));
    for (const Load& load : workspace().record().loads) {
        m_series->addItem(QString::fromStdString(load.name));
    }
    m_series->setCurrentIndex(std::clamp(chosen, 0, m_series->count() - 1));
}

Correction DataCareTab::draft() const {
    const Instrument& instrument = workspace().record().instrument(m_series->currentText().toStdString());
    DayRange days = workspace().selection().window();
    if (days == DayRange{}) {
        days.first = days.last =
            instrument.readings.empty() ? dayOf(now()) : dayOf(instrument.readings.times->back());
    }
    return {.series = instrument.name,
            .first = startOf(days.first),
            .last = startOf(days.last + 1) - 1,
            .offset = missing};
}

void DataCareTab::findSuggestions() {
    workspace().jobs().cancelOwnedBy(this);
    workspace().jobs().submit(
        {.title = Message::tr("Finding faults"), .owner = this},
        [project = workspace().snapshot()](const Progress& progress) {
            return findFaults(project->record, progress);
        },
        [this](std::vector<Suggestion> found) {
            m_found = std::move(found);
            invalidate();
        });
}

std::vector<Suggestion> DataCareTab::chosenSuggestions() const {
    std::vector<Suggestion> chosen;
    for (const int row : m_suggestions->selectedRows()) {
        chosen.push_back(m_open.at(row));
    }
    return chosen;
}

void DataCareTab::acceptChosen() {
    std::vector<Suggestion> spikes = chosenSuggestions();
    // A step may be the dam's own, so each is confirmed by itself.
    const auto isStep = [](const Suggestion& one) { return one.kind == Suggestion::Kind::Step; };
    if (const auto step = std::ranges::find_if(spikes, isStep); step != spikes.end()) {
        askForReplacement(workspace(), this, correctionFor(*step, {}));
    }
    std::erase_if(spikes, isStep);
    if (!spikes.empty()) {
        workspace().edit(tr("Mask readings"), [&](Project& project) {
            for (const Suggestion& spike : spikes) {
                recordCorrection(project, correctionFor(spike, translatedUtf8(labelOf(spike.kind))));
            }
        });
    }
}

void DataCareTab::rejectChosen() {
    workspace().edit(tr("Reject suggestions"), [this](Project& project) {
        std::ranges::copy(chosenSuggestions(), std::back_inserter(project.surveillance.rejected));
    });
}

void DataCareTab::removeChosen() {
    workspace().edit(tr("Remove corrections"), [this](Project& project) {
        const std::vector<Correction> all = correctionsOf(project.record);
        for (const int row : m_corrections->selectedRows()) {
            withdrawCorrection(project, all.at(row));
        }
    });
}

} // namespace plumbline
