#include "widgets/importing/import_dialog.h"

#include "core/import/report_tables.h"
#include "widgets/common/message_bar.h"
#include "widgets/common/table_frame.h"
#include "widgets/importing/columns_tab.h"
#include "widgets/importing/dialect_bar.h"
#include "widgets/importing/sheet_tab.h"

#include <QtWidgets>

#include <ranges>

namespace plumbline {
namespace {

Message remedyFor(Question::Topic topic) {
    switch (topic) {
    case Question::Topic::Encoding:
        return Message::tr(
            "Choose its encoding above: GB18030 for Chinese, windows-1252 for Western European text.");
    case Question::Topic::DecimalMark:
        return Message::tr("Choose the decimal mark above.");
    case Question::Topic::DateOrder:
        return Message::tr("Choose the order of dates above.");
    case Question::Topic::Separator:
        return Message::tr("If its cells were split wrongly, choose the separator above.");
    case Question::Topic::Layout:
        return Message::tr("Tick the box below if they run along a row, or else click the column of dates.");
    case Question::Topic::HeaderRow:
    case Question::Topic::Rows:
        return Message::tr("Click the row's number below, and say what it holds.");
    case Question::Topic::Tables:
        return Message::tr("Click the column or the rows that name the instruments, and say so. If they are "
                           "one, choose the role of the series.");
    case Question::Topic::Dates:
        return Message::tr("Click the head of the column of dates below, or give the form of its dates.");
    case Question::Topic::Times:
    case Question::Topic::Numbered:
    case Question::Topic::Names:
        return Message::tr("Click the column's head below, and say what it holds.");
    case Question::Topic::Namesakes:
        return Message::tr("Choose above what to do with columns of one name.");
    case Question::Topic::Role:
        return Message::tr("Select the series below, and choose its role.");
    case Question::Topic::Unit:
        return Message::tr("Convert the readings, or click that column's head below to leave it out.");
    case Question::Topic::Level:
    case Question::Topic::Air:
        return Message::tr("Select the right one below, and choose that role for it.");
    }
    return {};
}

/// As much of a list as a dialog can fill in without a pause.
template <class Item>
Listing<Item> topOf(const Listing<Item>& listing) {
    const auto shown = std::min<std::size_t>(listing.items.size(), 5000);
    return {{listing.items.begin(), listing.items.begin() + shown}, listing.total};
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, std::vector<Source> sources, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_session(workspace, std::move(sources)),
      m_dialect(new DialectBar(m_session)),
      m_messages(new MessageBar),
      m_tabs(pageTabs()),
      m_sheet(new SheetTab(m_session)),
      m_damType(new EnumBox<DamType>),
      m_summary(plainLabel()),
      m_progress(new QProgressBar),
      m_import(primaryButton(tr("Import"))) {
    const bool appending = !workspace.record().points.empty();
    setWindowTitle(appending ? tr("Add readings to %1").arg(QString::fromStdString(workspace.record().name))
                             : tr("Import readings"));
    resize(QSize(1080, 640).boundedTo(screen()->availableSize()));

    auto* replace = new QCheckBox(tr("Let the new values overwrite those in the project"));
    auto* events = new QCheckBox(tr("Mark the dated comments as events on the time axis"));
    replace->setObjectName("replace");
    events->setObjectName("events");
    m_tabs->addTab(m_sheet, tr("As written"));
    m_tabs->addTab(new ColumnsTab(workspace, m_session), tr("Series"));
    m_omissions = addListTab(nullptr);
    m_conflicts = addListTab(replace);
    m_comments = addListTab(events);

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_dialect);
    column->addWidget(m_messages);
    column->addWidget(m_tabs, 1);
    column->addLayout(makeFoot());

    connect(replace, &QCheckBox::toggled, this,
            [this](bool on) { m_session.editPlan([on](ImportPlan& plan) { plan.replace = on; }); });
    connect(events, &QCheckBox::toggled, this,
            [this](bool on) { m_session.editPlan([on](ImportPlan& plan) { plan.commentsAsEvents = on; }); });
    connect(&m_session, &ImportSession::changed, this, &ImportDialog::refresh);
    connect(&m_session, &ImportSession::abandoned, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] {
        m_session.disconnect();
        deleteLater();
    });
    auto* ticker = new QTimer(this);
    ticker->callOnTimeout(this, [this] {
        m_progress->setVisible(m_session.job() != nullptr);
        m_progress->setValue(m_session.job() ? qRound(100 * m_session.job()->status().share) : 0);
    });
    ticker->start(100);

    showReport({});
    refresh();
    if (!appending) {
        open();
    }
}

ImportDialog::~ImportDialog() {
    // The tabs refer to the session, which goes before a parent would delete them.
    delete m_tabs;
    delete m_dialect;
}

ImportDialog::Listed ImportDialog::addListTab(QCheckBox* option) {
    const Listed listed{new QWidget, new TableFrame(m_workspace)};
    auto* column = new QVBoxLayout(listed.tab);
    column->setContentsMargins(0, 8, 0, 0);
    if (option) {
        column->addWidget(option);
    }
    column->addWidget(listed.table, 1);
    m_tabs->addTab(listed.tab, {});
    return listed;
}

QLayout* ImportDialog::makeFoot() {
    m_damType->setObjectName("damType");
    m_damType->setPlaceholderText(tr("Choose the type of dam"));
    m_damType->setValue(m_workspace.record().damType);
    if (m_workspace.record().instruments().empty()) {
        m_damType->setCurrentIndex(-1);
    }
    connect(m_damType, &QComboBox::activated, this, &ImportDialog::refresh);
    m_damType->setToolTip(tr("The type of dam"));
    m_progress->setFixedWidth(160);
    m_progress->hide();
    m_import->setObjectName("confirmImport");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_damType);
    foot->addWidget(m_summary, 1);
    foot->addWidget(m_progress);
    foot->addWidget(buttons);
    return foot;
}

void ImportDialog::refresh() {
    const ImportReport* report = m_session.report();
    m_import->setEnabled(report != nullptr);
    if (m_session.job()) {
        return;
    }
    if (!isVisible() && m_session.isRoutine()) {
        m_damType->setValue(m_workspace.record().damType);
        accept();
        return;
    }
    if (!isVisible()) {
        open();
    }
    showReport(report ? *report : ImportReport());
    if (m_session.obstacle()) {
        showObstacle(*m_session.obstacle());
    }
}

void ImportDialog::showObstacle(const ImportSession::Obstacle& obstacle) {
    if (obstacle.topic) {
        m_messages->say(Severity::Warning, std::vector{obstacle.message, remedyFor(*obstacle.topic)});
        if (m_session.found().question) {
            m_sheet->showSheet(m_session.found().sheetInQuestion);
        }
        if (!m_dialect->pointTo(*obstacle.topic)) {
            m_tabs->setCurrentIndex(*obstacle.topic >= Question::Topic::Role ? 1 : 0);
        }
    } else {
        m_messages->say(Severity::Error, obstacle.message);
    }
}

void ImportDialog::showReport(const ImportReport& report) {
    const ImportFindings& findings = report.findings;
    const auto fill = [this](const Listed& listed, Table table, std::size_t count) {
        const int index = m_tabs->indexOf(listed.tab);
        m_tabs->setTabText(index, tr("%1 (%2)").arg(translated(table.title)).arg(count));
        m_tabs->setTabEnabled(index, count > 0);
        listed.table->setTable(std::move(table));
    };
    fill(m_omissions, omissionsTable({.omissions = topOf(findings.omissions)}), findings.omissions.total);
    fill(m_conflicts, conflictsTable({.conflicts = topOf(findings.conflicts)}), findings.conflicts.total);
    fill(m_comments, commentsTable(findings), findings.comments.size());
    m_summary->setText(report.series.empty() ? QString() : translated(importSummary(report)));

    constexpr std::size_t mostNotes = 6;
    std::vector<Message> notes = findings.notes;
    if (notes.size() > mostNotes) {
        notes[mostNotes - 1] = Message::tr("There are %1 more such notes.").arg(notes.size() - mostNotes + 1);
        notes.resize(mostNotes);
    }
    if (m_workspace.record().simulated) {
        notes.push_back(
            Message::tr("The open project is a simulated dam. Close it first to start one of your own."));
    }
    const auto unstated = [](const SeriesPlan& plan) {
        return plan.role == Role::Point && !plan.known && needsDescribing(plan.kind);
    };
    if (std::ranges::any_of(m_session.plan().series, unstated)) {
        notes.push_back(Message::tr("Some points have no stated quantity or direction. Those of one sheet "
                                    "and channel are treated as one kind."));
    }
    const auto lacks = [&](Role role) {
        return !report.series.empty() && !std::ranges::contains(report.series, role, &SeriesOutcome::role);
    };
    if (!m_workspace.record().load(LoadKind::Level) && lacks(Role::Level)) {
        notes.push_back(
            Message::tr("No column is the reservoir level. Choose one, or import its file later."));
    }
    if (!m_workspace.record().load(LoadKind::Air) && lacks(Role::Air)) {
        notes.push_back(Message::tr(
            "No column is the air temperature. Choose one if you have it: models gain much by it."));
    }
    m_messages->say(Severity::Note, notes);
}

void ImportDialog::accept() {
    if (m_damType->currentIndex() < 0) {
        m_messages->say(Severity::Warning,
                        Message::tr("Choose the type of dam below: the models and the map depend on it."));
        m_damType->setFocus();
        return;
    }
    if (const ImportReport* report = m_session.report()) {
        Message said = importSummary(*report);
        for (const Message& note : report->findings.notes | std::views::take(isVisible() ? 0 : 3)) {
            said = Message::tr("%1 %2").arg(said).arg(note);
        }
        m_session.commit(m_damType->value());
        emit m_workspace.notify(Severity::Note, said);
        QDialog::accept();
    }
}

} // namespace plumbline
