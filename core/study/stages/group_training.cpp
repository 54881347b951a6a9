#include "core/study/stages/group_training.h"

#include "core/base/parallel.h"
#include "core/study/stages/factor_choice.h"
#include "core/study/stages/guard_share.h"
#include "core/study/stages/mode_sum.h"
#include "core/study/stages/periods.h"
#include "core/study/stages/tuning_loop.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// The series that lack a value on some of these days.
std::vector<std::string> lackingSeries(const InputPlan& plan, std::span<const Shared<FactorTable>> tables,
                                       std::span<const Day> days) {
    std::vector<std::string> names;
    for (const Shared<FactorTable>& table : tables) {
        const Matrix values = table->on(days);
        for (Index column = 0; column < values.cols(); ++column) {
            const Factor& factor = table->factors[column];
            const PlannedLoad* source = plan.loads.sourceOf(factor);
            const std::string& name = source ? source->name : factor.name;
            if (values.col(column).hasNaN() && !std::ranges::contains(names, name)) {
                names.push_back(name);
            }
        }
    }
    return names;
}

/// A target's reading days, split by whether the tables have all their factors.
struct UsableDays {
    UsableDays(const Inputs& inputs, Index target, std::span<const Shared<FactorTable>> tables) {
        for (const Index row : completeRows(inputs.measured.col(target))) {
            const Day day = inputs.days[row];
            const bool complete =
                std::ranges::all_of(tables, [day](const auto& table) { return table->isComplete(day); });
            (complete ? usable : lost).push_back(day);
        }
    }

    std::vector<Day> usable;
    std::vector<Day> lost;
};

void requireFactors(const Periods& periods, const InputPlan& plan, const Inputs& inputs,
                    std::span<const Shared<FactorTable>> tables) {
    for (Index target = 0; target < std::ssize(plan.targets); ++target) {
        UsableDays days(inputs, target, tables);
        if (const std::optional<Period> period = starvedPeriod(periods, days.usable)) {
            const DayRange range = periods.of(*period);
            std::erase_if(days.lost, [range](Day day) { return !range.contains(day); });
            throw Error(
                Message::tr(
                    "%1 cannot be modelled from %2 to %3, because values of %4 are missing on or before "
                    "its reading days. Import them, choose other periods, or use a recipe that does without "
                    "them.")
                    .arg(plan.targets[target].name)
                    .arg(isoDate(range.first))
                    .arg(isoDate(range.last))
                    .arg(Message::list(lackingSeries(plan, tables, days.lost))));
        }
    }
}

/// A group on its way through the pipeline.
class GroupTrainer {
public:
    GroupTrainer(const Study& study, std::span<const std::string> targets, std::span<const Zones> zones,
                 const Progress& progress)
        : m_study(study),
          m_seed(study.request.seed.derive(targets.front())),
          m_subject(Message::list({targets.begin(), targets.end()})) {
        InputPlan& plan = m_outcome.fit.inputs;
        plan = planInputs(study, targets, zones, m_outcome.remarks, progress.part(0.1));
        std::vector<DailySeries> readings;
        for (const std::string& name : targets) {
            readings.push_back(study.record.point(name).daily());
        }
        m_inputs = buildInputs(study, plan, daysRead(readings, study.periods.whole()), progress.part(0.9));

        // The test period needs only the factors that survive the screening, unless it is what judges them.
        Periods judged = study.periods;
        judged.test.last = study.visible().last;
        requireFactors(judged, plan, m_inputs, m_inputs.tables);
        m_outcome.fit.modes.resize(m_inputs.tables.size());
    }

    GroupOutcome screen(CountCurves curves, const Progress& progress) && {
        forEachMode(progress, [&](std::size_t mode, Seed seed, Remarks& remarks, const Progress& part) {
            m_outcome.fit.modes[mode] =
                chooseFactors(m_study, plan(), m_inputs, mode, curves, seed, remarks, part);
        });
        return std::move(m_outcome);
    }

    GroupOutcome train(const Progress& progress) && {
        m_heldOut.resize(m_inputs.tables.size());
        m_final.resize(m_inputs.tables.size());
        constexpr double scoringShare = 0.05;
        forEachMode(progress.part(1 - scoringShare), std::bind_front(&GroupTrainer::trainMode, this));
        progress.beginStage(Message::tr("Scoring"));
        scoreTargets(progress.quietPart(scoringShare));
        return std::move(m_outcome);
    }

private:
    const InputPlan& plan() const { return m_outcome.fit.inputs; }

    template <class Work>
    void forEachMode(const Progress& progress, const Work& work) {
        std::vector<Remarks> remarks(m_inputs.tables.size());
        parallelFor(std::ssize(remarks), [&](Index mode) {
            const Message subject =
                remarks.size() > 1 ? Message::tr("%1: %2").arg(m_subject).arg(plan().modes.modeName(mode))
                                   : m_subject;
            work(mode, m_seed.derive(mode), remarks[mode],
                 progress.part(1.0 / static_cast<double>(remarks.size()), subject));
        });
        for (const Remarks& made : remarks) {
            m_outcome.remarks.add(made);
        }
    }

    void trainMode(std::size_t mode, Seed seed, Remarks& remarks, const Progress& progress) {
        const Recipe& recipe = m_study.recipe();
        const bool ticked = mode < recipe.keep.size() && !recipe.keep[mode].empty();
        const bool counts = recipe.screening != Screening::None && !ticked;
        const double countShare = counts ? 0.25 : 0;
        const double tuningShare = recipe.tuner == Tuner::None ? 0 : 0.5;
        const double fitShare = (1 - countShare - tuningShare) / 2;

        ModeFit fit =
            chooseFactors(m_study, plan(), m_inputs, mode, counts ? CountCurves::Compute : CountCurves::Skip,
                          seed, remarks, progress.part(countShare));
        const Shared<FactorTable> table = withFactors(*m_inputs.tables[mode], fit.factors);
        const auto sampleIn = [&](DayRange period) { return m_inputs.sample(mode, table, period); };
        const Sample judging = sampleIn(m_study.judgingPeriod());
        tuneParameters(m_study, sampleIn(m_study.fittingPeriod()), judging, seed, fit, remarks,
                       progress.part(tuningShare));

        progress.beginStage(Message::tr("Training"));
        const Sample validation = sampleIn(m_study.periods.validation);
        const Fit heldOut = m_study.regressor->fit(sampleIn(m_study.periods.train),
                                                   {fit.parameters, seed.derive("fit"), &validation},
                                                   progress.part(fitShare));
        FitOptions options{fit.parameters, seed.derive("fit"), m_study.isCausal() ? nullptr : &judging};
        if (m_study.isCausal()) {
            for (const auto& [key, value] : heldOut.settled) {
                options.parameters[key] = value;
            }
        }
        const Fit final = m_study.regressor->fit(sampleIn(m_study.periods.calibration()), options,
                                                 progress.quietPart(fitShare));

        for (auto& [key, value] : fit.parameters) {
            value = final.settled.contains(key) ? final.settled.at(key) : options.parameters.at(key);
        }
        fit.log = final.log;
        if (fit.log.validationLoss.empty()) {
            fit.log.trainingLoss = heldOut.log.trainingLoss;
            fit.log.validationLoss = heldOut.log.validationLoss;
            fit.log.stoppedAtCap = heldOut.log.stoppedAtCap;
        }
        if (fit.log.stoppedAtCap) {
            remarks.note(Message::tr("A network was still improving when it reached its cap of %1 epochs. A "
                                     "higher \"net.epochs\" may do better.")
                             .arg(fit.log.validationLoss.size()));
        }
        fit.model = final.model->save();
        remarks.add({final.log.notes, {.optimizerSteps = heldOut.optimizerSteps + final.optimizerSteps}});
        m_heldOut[mode] = {heldOut.model, table};
        m_final[mode] = {final.model, table};
        m_outcome.fit.modes[mode] = std::move(fit);
    }

    /// The final models, fitted again on an earlier stretch of calibration.
    std::vector<ModeModel> refittedOn(DayRange period, const Progress& progress) const {
        std::vector<ModeModel> models = m_final;
        parallelFor(std::ssize(models), [&](Index mode) {
            const FitOptions options{m_outcome.fit.modes[mode].parameters, m_seed.derive(mode).derive("fit")};
            const Sample sample = m_inputs.sample(mode, models[mode].table, period);
            models[mode].model =
                m_study.regressor
                    ->fit(sample, options, progress.part(1.0 / static_cast<double>(models.size())))
                    .model;
        });
        return models;
    }

    /// Each target's band, from the errors in validation and in as many back-tests as the regressor can
    /// afford.
    std::vector<Band> bands(const ModeSum& heldOut, std::span<const Shared<FactorTable>> tables,
                            const Progress& progress) const {
        std::vector<Band> all(plan().targets.size(), {bandDeviations});
        if (heldOut.hasOwnBand()) {
            return all;
        }
        const DayRange calibration = m_study.periods.calibration();
        std::vector<ForecastErrors> errors(all.size());
        const auto addErrorsOf = [&](const ModeSum& forecast) {
            for (Index target = 0; target < std::ssize(errors); ++target) {
                forecast.addErrors(errors[target], target, calibration.last);
            }
        };
        addErrorsOf(heldOut);
        std::vector<std::vector<Day>> usable(all.size());
        for (Index target = 0; target < std::ssize(usable); ++target) {
            usable[target] = UsableDays(m_inputs, target, tables).usable;
        }
        const std::vector<Day> origins = bandOrigins(m_study, usable);
        for (const Day origin : origins) {
            try {
                const auto models = refittedOn({calibration.first, origin},
                                               progress.part(1.0 / static_cast<double>(origins.size())));
                addErrorsOf({m_inputs,
                             models,
                             origin,
                             {origin + 1, std::min(origin + backtestReach, calibration.last)}});
            } catch (const Error&) {
                continue; // The regressor needs more than came before that day. Validation has errors enough.
            }
        }
        std::ranges::transform(errors, all.begin(), [this](const ForecastErrors& made) {
            // A forecast from the previous reading starts afresh each time, so its band does not grow.
            return m_study.recipe().ownPast
                       ? Band{halfWidthFor(asVector(made.errors), asVector(made.weights))}
                       : calibrateBand(made);
        });
        return all;
    }

    void scoreTargets(const Progress& progress) {
        std::vector<Shared<FactorTable>> tables(m_final.size());
        std::ranges::transform(m_final, tables.begin(), &ModeModel::table);
        const Periods& periods = m_study.periods;
        requireFactors(periods, plan(), m_inputs, tables);

        const ModeSum heldOut(m_inputs, m_heldOut, periods.train.last, periods.validation);
        const ModeSum final(m_inputs, m_final, periods.validation.last, periods.whole());
        const std::vector<Band> calibrated = bands(heldOut, tables, progress);
        for (Index target = 0; target < std::ssize(plan().targets); ++target) {
            PointResult result{.point = plan().targets[target].name, .band = calibrated[target]};
            Predictions all = onReadingDays(final.predictions(target, result.band));
            overwriteDays(all, onReadingDays(heldOut.predictions(target, result.band)));
            result.packed = PackedPredictions::of(all, periods.calibration());
            scorePeriods(result);
            if (m_study.recipe().isGuarded()) {
                result.guardShare = guardShareOf(m_final, target, all.within(periods.test));
            }
            noteLostReadings(result, UsableDays(m_inputs, target, tables).lost, tables);
            m_outcome.points.push_back(std::move(result));
        }
    }

    void scorePeriods(PointResult& result) {
        const Predictions all = result.predictions();
        const Predictions training = all.within(m_study.periods.train);
        const Predictions validation = all.within(m_study.periods.validation);
        const Predictions test = all.within(m_study.periods.test);
        result.train = score(training.measured, training.predicted);
        result.validation = score(validation.measured, validation.predicted);
        result.test = score(test.measured, test.predicted);
        result.testCoverage = coverage(test.measured, test.lower, test.upper);
    }

    void noteLostReadings(PointResult& result, std::span<const Day> lost,
                          std::span<const Shared<FactorTable>> tables) {
        result.leftOut = static_cast<int>(lost.size());
        // A first reading has no previous one, which needs no remark.
        if (result.leftOut > (m_study.recipe().ownPast ? 1 : 0)) {
            const auto inTest =
                std::ranges::count_if(lost, [this](Day day) { return m_study.periods.test.contains(day); });
            m_outcome.remarks.note(
                Message::tr("Left out for lack of %1: %2 readings of a point, %3 of them in the test.")
                    .arg(Message::list(lackingSeries(plan(), tables, lost)))
                    .arg(lost.size())
                    .arg(inTest));
        }
    }

    const Study& m_study;
    Seed m_seed;
    Message m_subject;
    Inputs m_inputs;
    std::vector<ModeModel> m_heldOut; ///< Fitted on the training period.
    std::vector<ModeModel> m_final;   ///< Fitted on all of calibration.
    GroupOutcome m_outcome;
};

/// MEMD is the only way of making inputs that takes as long as training does.
double inputShare(const Study& study) {
    return study.recipe().decomposition.method == Decomposition::Memd ? 0.3 : 0.02;
}

} // namespace

GroupOutcome trainGroup(const Study& study, std::span<const std::string> targets,
                        std::span<const Zones> zones, const Progress& progress) {
    GroupTrainer trainer(study, targets, zones, progress.part(inputShare(study)));
    return std::move(trainer).train(progress.part(1 - inputShare(study)));
}

GroupOutcome screenGroup(const Study& study, std::span<const std::string> targets,
                         std::span<const Zones> zones, CountCurves curves, const Progress& progress) {
    GroupTrainer trainer(study, targets, zones, progress.part(inputShare(study)));
    return std::move(trainer).screen(curves, progress.part(1 - inputShare(study)));
}

} // namespace plumbline
