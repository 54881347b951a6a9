#include "core/watch/limits.h"

#include "core/base/bundle.h"
#include "core/base/error.h"

#include <algorithm>

namespace plumbline {
namespace {

/// `outwards` is the sign of the way in which a graver grade must lie.
void requireOrder(std::optional<double> mild, std::optional<double> grave, double outwards) {
    if (mild && grave && outwards * (*grave - *mild) < 0) {
        throw Error(
            Message::tr("Grade 1 is the mildest and grade 3 the gravest, so the limit %1 of a higher grade "
                        "cannot lie inside the limit %2 of a lower one.")
                .arg(*grave)
                .arg(*mild));
    }
}

void requireRoom(std::optional<double> lower, std::optional<double> upper) {
    if (lower && upper && *lower >= *upper) {
        throw Error(
            Message::tr("The lower limit, %1, must lie below the upper one, %2.").arg(*lower).arg(*upper));
    }
}

} // namespace

bool Limits::empty() const {
    return std::ranges::all_of(grades, &Bounds::empty);
}

Bounds& Limits::ofGrade(int grade) {
    if (grade < 1 || grade > gravestGrade) {
        throw Error(Message::tr("There is no grade %1. Choose 1, 2 or 3.").arg(grade));
    }
    return grades[grade - 1];
}

void Limits::validate() const {
    for (auto mild = grades.begin(); mild != grades.end(); ++mild) {
        if (mild->rate && *mild->rate <= 0) {
            throw Error(Message::tr("A limit on the rate holds either way, so it must be above 0."));
        }
        for (auto grave = mild; grave != grades.end(); ++grave) {
            requireRoom(mild->lower, grave->upper);
            requireRoom(grave->lower, mild->upper);
            requireOrder(mild->lower, grave->lower, -1);
            requireOrder(mild->upper, grave->upper, 1);
            requireOrder(mild->rate, grave->rate, 1);
        }
    }
}

void Limits::checkIntact() const {
    requireIntact(std::ssize(grades) == gravestGrade && isInCalendar(from), "limits");
}

} // namespace plumbline
