#include "core/study/recipe.h"

namespace plumbline {

EnumNames<Neighbours> namesOf(Neighbours /*tag*/) {
    return {{Neighbours::None, "none", Message::tr("None")},
            {Neighbours::Zone, "zone", Message::tr("The zone's other points")},
            {Neighbours::All, "all", Message::tr("All other points")}};
}

EnumNames<Screening> namesOf(Screening /*tag*/) {
    return {{Screening::None, "none", Message::tr("None")},
            {Screening::Mrmr, "mrmr", Message::tr("mRMR")},
            {Screening::Relieff, "relieff", Message::tr("ReliefF")}};
}

EnumNames<Tuner> namesOf(Tuner /*tag*/) {
    return {{Tuner::None, "none", Message::tr("None")},
            {Tuner::Pso, "pso", Message::tr("Particle swarm")},
            {Tuner::Ngo, "ngo", Message::tr("Northern goshawk")}};
}

EnumNames<Task> namesOf(Task /*tag*/) {
    return {{Task::Loads, "loads", Message::tr("Prediction from loads")},
            {Task::CrossCheck, "cross-check", Message::tr("Cross-check from neighbours")},
            {Task::Forecast, "forecast", Message::tr("Forecast from own past")}};
}

Task Recipe::task() const {
    if (ownPast) {
        return Task::Forecast;
    }
    return neighbours == Neighbours::None ? Task::Loads : Task::CrossCheck;
}

} // namespace plumbline
