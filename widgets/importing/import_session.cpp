#include "widgets/importing/import_session.h"

namespace plumbline {

ImportSession::ImportSession(Workspace& workspace, std::vector<Source> sources)
    : m_workspace(workspace), m_sources(std::move(sources)) {
    connect(&workspace.jobs(), &JobQueue::changed, this, [this] {
        if (m_job && m_job->cancelled()) {
            emit abandoned();
        }
    });
    connect(&workspace.document(), &Document::changed, this, &ImportSession::preview);
    read();
}

ImportSession::~ImportSession() {
    m_job.reset();
    m_workspace.jobs().cancelOwnedBy(this);
}

template <class Work, class Done>
void ImportSession::start(JobOptions options, Work work, Done done) {
    using Result = std::variant<std::invoke_result_t<Work, const Progress&>, Obstacle>;
    m_job.reset();
    m_workspace.jobs().cancelOwnedBy(this);
    m_outcome.reset();
    const auto stop = [this](Obstacle obstacle) {
        m_job.reset();
        m_obstacle = std::move(obstacle);
        emit changed();
    };
    options.owner = this;
    options.failed = [stop](const Message& failure) { stop({failure}); };
    m_job = m_workspace.jobs().submit(
        std::move(options),
        [work = std::move(work)](const Progress& progress) -> Result {
            try {
                return work(progress);
            } catch (const Question& question) {
                return Obstacle{question.message(), question.topic()};
            }
        },
        [this, stop, done = std::move(done)](Result result) {
            if (const auto* obstacle = std::get_if<Obstacle>(&result)) {
                stop(*obstacle);
                return;
            }
            m_job.reset();
            m_obstacle.reset();
            done(std::get<0>(std::move(result)));
        });
    emit changed();
}

void ImportSession::setOptions(ReadOptions options) {
    m_options = std::move(options);
    read();
}

void ImportSession::read() {
    m_reading = true;
    start(
        {.title = Message::tr("Reading the tables"), .lane = Lane::File},
        [sources = m_sources, options = m_options, project = m_workspace.snapshot()](
            const Progress& progress) { return surveySources(sources, options, *project, progress); },
        [this](FoundData found) { takeFound(std::move(found)); });
}

void ImportSession::takeFound(FoundData found) {
    m_reading = false;
    m_found = std::move(found);
    m_plan.series = proposePlan(*m_found, m_workspace.project()).series;
    for (std::size_t i = 0; i < m_plan.series.size(); ++i) {
        if (const auto edited = m_edits.find(m_found->series[i].point.name); edited != m_edits.end()) {
            m_plan.series[i] = edited->second;
        }
    }
    if (const auto& question = m_found->question) {
        m_obstacle = {question->message(), question->topic()};
        emit changed();
    }
    preview();
}

void ImportSession::editPlan(const std::function<void(ImportPlan&)>& change) {
    const std::vector<SeriesPlan> before = m_plan.series;
    change(m_plan);
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (m_plan.series[i] != before[i]) {
            m_edits[m_found->series[i].point.name] = m_plan.series[i];
        }
    }
    preview();
}

void ImportSession::preview() {
    if (m_reading || m_found->series.empty()) {
        return;
    }
    start(
        {.lane = Lane::View},
        [found = m_found, plan = m_plan, project = m_workspace.snapshot()](const Progress&) {
            Outcome outcome{*project};
            outcome.report = applyImport(*found, plan, outcome.project);
            return outcome;
        },
        [this](Outcome outcome) {
            m_outcome = std::move(outcome);
            emit changed();
        });
}

bool ImportSession::isRoutine() const {
    if (!m_outcome || m_outcome->report.added() == 0) {
        return false;
    }
    const ImportFindings& findings = m_outcome->report.findings;
    return std::ranges::none_of(m_outcome->report.series, &SeriesOutcome::isNews) &&
           findings.conflicts.total == 0 && findings.comments.empty() &&
           std::ranges::all_of(findings.omissions.items, [](const Omission& omission) {
               return omission.reason == OmissionReason::OutsideTable;
           });
}

void ImportSession::commit(DamType damType) {
    const Outcome outcome = *std::exchange(m_outcome, std::nullopt);
    Document& document = m_workspace.document();
    disconnect(&document, nullptr, this, nullptr);
    if (!document.isOpen()) {
        document.open({});
    }
    document.edit(tr("Import readings"), [&](Project& project) {
        const int runsMade = project.runsMade;
        project = outcome.project;
        project.runsMade = runsMade;
        project.record.damType = damType;
    });
}

} // namespace plumbline
