#pragma once

#include "core/figures/catalogue.h"

#include <map>

/// The dam seen from downstream, with the points of one family. The left bank is on the right of the picture.
namespace plumbline {

/// Points that share a colour, a marker and an entry in the legend: a zone, or a status.
struct MapGroup {
    Message name;
    Ink ink;
    std::vector<std::string> points;
};

/// Points that are in no group are drawn faintly.
Figure damMap(const Record& record, const PointFamily& family, Message title,
              const std::vector<MapGroup>& groups);

/// Coloured by a number, such as a lag or an error. `valueTitle` has its unit.
Figure damMap(const Record& record, const PointFamily& family, Message title, const Message& valueTitle,
              const std::map<std::string, double>& values);

/// Every point, coloured by its instrument system.
Figure systemsMap(const Record& record, const DamView& view);

std::vector<MapGroup> zoneGroups(const Zones& zones);
/// Coloured by the project's zones of the point's family, if it has any.
Figure zoneMap(const FigureSubject& subject);

} // namespace plumbline
