#include "core/figures/care_figure.h"

#include "core/figures/traces.h"
#include "core/watch/wording.h"

namespace plumbline {

Figure dataCareFigure(const Record& record, const Instrument& instrument,
                      const std::vector<Suggestion>& suggestions) {
    const DailySeries used = instrument.daily();
    Panel panel = timePanel(withUnit(Message::tr("Reading"), instrument.unit));
    if (!instrument.replacements.empty()) {
        panel.traces.push_back(timeTrace(Message::tr("As imported"), {Ink::Faint},
                                         Instrument{.readings = instrument.readings}.daily()));
    }
    panel.traces.push_back(timeTrace(Message::tr("As analysed"), {Ink::Text}, used));
    Trace masked{.name = Message::tr("Masked"), .mark = Mark::Markers, .ink = {Ink::Alert, 1}};
    for (std::size_t i = 0; i < instrument.readings.size(); ++i) {
        if (const Instant time = (*instrument.readings.times)[i]; instrument.isMasked(time)) {
            masked.x.push_back(static_cast<double>(time) / secondsPerDay);
            masked.y.push_back((*instrument.readings.values)[i]);
        }
    }
    Trace suggested{.name = Message::tr("Suggested"), .mark = Mark::Markers, .ink = {Ink::Warning, 3}};
    for (const Suggestion& suggestion : suggestions) {
        if (suggestion.point == instrument.name) {
            suggested.x.push_back(suggestion.day);
            suggested.y.push_back(used.on(suggestion.day));
            suggested.labels.push_back(labelOf(suggestion.kind));
        }
    }
    for (Trace* marks : {&masked, &suggested}) {
        if (!marks->x.empty()) {
            panel.traces.push_back(std::move(*marks));
        }
    }
    panel.guides = eventGuides(record, instrument.name);
    for (const Replacement& replacement : instrument.replacements) {
        panel.guides.push_back(
            {.x = replacement.day,
             .label = Message::tr("Offset %1").arg(signedAmount(replacement.offset, instrument.unit)),
             .ink = seriesInk(0)});
    }
    return {.title = Message::tr("Readings of %1 and their corrections").arg(instrument.name),
            .panels = {std::move(panel)}};
}

Figure dataCareFigureOf(const FigureSubject& subject) {
    return dataCareFigure(subject.record(), subject.point(), {});
}

} // namespace plumbline
