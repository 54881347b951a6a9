#include "core/base/progress.h"

#include "core/base/error.h"

#include <algorithm>

namespace plumbline {

Progress::Progress(const Progress& parent, double share, Message subject, bool quiet)
    : m_listener(parent.m_listener),
      m_parent(&parent),
      m_share(share),
      m_subject(std::move(subject)),
      m_quiet(quiet) {}

Progress::~Progress() {
    if (m_parent) {
        add(1);
    }
}

Progress Progress::part(double share, Message subject) const {
    if (subject.empty()) {
        subject = m_subject;
    }
    return {*this, share, std::move(subject), m_quiet};
}

Progress Progress::quietPart(double share) const {
    return {*this, share, {}, true};
}

void Progress::throwIfCancelled() const {
    if (m_listener && m_listener->cancelled()) {
        throw Cancelled();
    }
}

void Progress::advance(double share) const {
    throwIfCancelled();
    add(share);
}

void Progress::beginStage(const Message& stage) const {
    throwIfCancelled();
    if (m_listener && !m_quiet) {
        m_listener->stageBegan(stage);
    }
}

void Progress::plot(Curve curve, double x, double y) const {
    throwIfCancelled();
    if (m_listener && !m_quiet) {
        m_listener->plotted({curve, m_subject, x, y});
    }
}

void Progress::add(double share) const {
    if (!m_listener) {
        return;
    }
    const double counted = std::min(share, 1 - m_done.fetch_add(share));
    if (counted <= 0) {
        return;
    }
    if (m_parent) {
        m_parent->add(counted * m_share);
    } else {
        m_listener->advanced(counted);
    }
}

} // namespace plumbline
