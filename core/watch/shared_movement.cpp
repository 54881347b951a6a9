#include "core/watch/shared_movement.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// A series with a place for every day, so that two can be compared quickly.
class DayGrid {
public:
    template <class Value>
    DayGrid(ResidualsView residuals, const Value& valueAt)
        : m_first(residuals.empty() ? 0 : residuals.front().day),
          m_values(residuals.empty() ? 0 : residuals.back().day - m_first + 1, missing) {
        for (Index t = 0; t < std::ssize(residuals); ++t) {
            m_values[residuals[t].day - m_first] = valueAt(t);
        }
    }

    double on(Day day) const {
        return day >= m_first && day - m_first < std::ssize(m_values) ? m_values[day - m_first] : missing;
    }

private:
    Day m_first;
    std::vector<double> m_values;
};

/// What one point tells its neighbours.
struct Witness {
    explicit Witness(const Track& track)
        : past(joined(track.past)),
          before(past, [this](Index t) { return past[t].value; }),
          changes(past, [&](Index t) { return monthlyChange(t, track.watch.noise.deviation); }),
          now(track.residuals, [&](Index t) {
              return hasDeparted(track, track.residuals[t].day) ? missing : track.residuals[t].value;
          }) {}

    Residuals past;
    DayGrid before;
    DayGrid changes;
    DayGrid now;

private:
    static Residuals joined(const PastResiduals& parts) {
        Residuals all = parts.fitted;
        all.insert(all.end(), parts.heldOut.begin(), parts.heldOut.end());
        return all;
    }

    static bool hasDeparted(const Track& track, Day day) {
        return std::ranges::any_of(track.detection.departures, [day](const Departure& departure) {
            return departure.raised <= day && day < departure.ended.value_or(latestDay);
        });
    }

    double monthlyChange(Index t, double sigma) const {
        const Index earlier = indexOf(past, past[t].day - 29) - 1;
        return earlier < 0 ? missing : std::clamp(past[t].value - past[earlier].value, -4 * sigma, 4 * sigma);
    }
};

struct Peer {
    const Witness* witness = nullptr;
    double likeness = 0; ///< The correlation of the two points' monthly changes.
    double weight = 0;   ///< The slope of the point's on the peer's.
};

Peer peerOf(const Witness& own, const Witness& other) {
    constexpr int fewestPairs = 30;
    constexpr Index mostPairs = 500;
    Eigen::Matrix2d sums = Eigen::Matrix2d::Zero();
    int pairs = 0;
    for (Index t = 0; t < std::ssize(own.past); t += 1 + std::ssize(own.past) / mostPairs) {
        const Eigen::Vector2d pair{own.changes.on(own.past[t].day), other.changes.on(own.past[t].day)};
        if (!pair.hasNaN()) {
            sums += pair * pair.transpose();
            ++pairs;
        }
    }
    if (pairs < fewestPairs || sums.diagonal().minCoeff() == 0) {
        return {};
    }
    return {&other, sums(0, 1) / std::sqrt(sums.diagonal().prod()), sums(0, 1) / sums(1, 1)};
}

using Witnesses = std::map<std::string, std::optional<Witness>>;

std::vector<Peer> peersOf(const std::string& point, const Witnesses& witnesses,
                          const Neighbourhood& neighbourhood) {
    constexpr double leastLikeness = 0.6;
    constexpr std::size_t mostPeers = 5;
    std::vector<Peer> peers;
    for (const std::string& neighbour : neighbourhood.of(point)) {
        if (const auto other = witnesses.find(neighbour); other != witnesses.end()) {
            peers.push_back(peerOf(*witnesses.at(point), *other->second));
        }
    }
    std::erase_if(peers, [](const Peer& peer) { return peer.likeness < leastLikeness; });
    std::ranges::stable_sort(peers, std::greater(), &Peer::likeness);
    peers.resize(std::min(mostPeers, peers.size()));
    return peers;
}

/// `missing` unless most of the peers report.
double sharedOn(Day day, const std::vector<Peer>& peers, DayGrid Witness::* series) {
    std::vector<double> estimates;
    for (const Peer& peer : peers) {
        if (const double value = (peer.witness->*series).on(day); !std::isnan(value)) {
            estimates.push_back(peer.weight * value);
        }
    }
    return 2 * estimates.size() > peers.size() ? median(asVector(estimates)) : missing;
}

void cancelSharedNoise(Track& track, const std::vector<Peer>& peers) {
    constexpr std::size_t fewestReadings = 40;
    PastResiduals local = track.past;
    for (Residuals* part : {&local.fitted, &local.heldOut}) {
        for (Residual& residual : *part) {
            residual.value -= sharedOn(residual.day, peers, &Witness::before);
        }
        std::erase_if(*part, [](const Residual& residual) { return std::isnan(residual.value); });
    }
    if (local.fitted.size() + local.heldOut.size() < fewestReadings) {
        return;
    }
    track.watch.localNoise = fitNoise(local);
    for (Residual& residual : track.residuals) {
        residual.shared = sharedOn(residual.day, peers, &Witness::now);
    }
}

std::vector<Jolt> joltsBorneOut(const std::string& point, const Tracks& tracks,
                                const Neighbourhood& neighbourhood) {
    std::vector<Jolt> jolts = tracks.at(point).detection.jolts;
    std::erase_if(jolts, [&](const Jolt& jolt) {
        return std::ranges::count_if(neighbourhood.of(point), [&](const std::string& neighbour) {
                   const auto other = tracks.find(neighbour);
                   return other != tracks.end() &&
                          std::ranges::binary_search(other->second.detection.jolts, jolt);
               }) < 2;
    });
    return jolts;
}

} // namespace

void compareNeighbours(Tracks& tracks, const Neighbourhood& neighbourhood) {
    std::vector<std::string> points;
    Witnesses witnesses;
    for (auto& [point, track] : tracks) {
        points.push_back(point);
        witnesses[point];
        track.watch.borneOut = joltsBorneOut(point, tracks, neighbourhood);
    }
    parallelFor(std::ssize(points), [&](Index i) { witnesses.at(points[i]).emplace(tracks.at(points[i])); });
    parallelFor(std::ssize(points), [&](Index i) {
        Track& track = tracks.at(points[i]);
        if (const std::vector<Peer> peers = peersOf(points[i], witnesses, neighbourhood); !peers.empty()) {
            cancelSharedNoise(track, peers);
        }
        if (track.watch.localNoise || !track.watch.borneOut.empty()) {
            track.detection = detect(track.residuals, track.watch);
        }
    });
}

} // namespace plumbline
