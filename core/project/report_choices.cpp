#include "core/project/report_choices.h"

#include "core/base/bundle.h"

namespace plumbline {

void ReportChoices::checkIntact() const {
    requireIntact(isInCalendar(from.value_or(0)) && isInCalendar(to.value_or(0)), "report period");
}

} // namespace plumbline
