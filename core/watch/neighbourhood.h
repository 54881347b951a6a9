#pragma once

#include "core/watch/surveillance.h"

#include <set>

namespace plumbline {

/// Which points would be expected to move together: those of one kind that share a zone, a line or a section,
/// or stand next to each other. A point with no such neighbour has all those of its kind. Copies are no
/// neighbours.
class Neighbourhood {
public:
    Neighbourhood(const Record& record, const Surveillance& surveillance);

    const std::set<std::string>& of(const std::string& point) const { return m_neighbours.at(point); }

private:
    std::map<std::string, std::set<std::string>> m_neighbours;
};

} // namespace plumbline
