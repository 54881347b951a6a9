#pragma once

#include "core/base/message.h"

#include <atomic>

namespace plumbline {

enum class Curve { Tuner, TrainingLoss, ValidationLoss, CountTraining, CountValidation, Elbow };

/// One more point of a curve that the user can watch grow.
struct CurvePoint {
    Curve curve = Curve::Tuner;
    Message subject; ///< What it belongs to, such as "PL13-3, mode 2".
    double x = 0;
    double y = 0;
};

/// Hears how a job is going. Every method may be called from several threads at once.
class ProgressListener {
public:
    virtual ~ProgressListener() = default;

    virtual bool cancelled() const = 0;
    /// A further share of the whole job is done; the shares sum to 1.
    virtual void advanced(double /*share*/) {}
    virtual void stageBegan(const Message& /*stage*/) {}
    virtual void plotted(const CurvePoint& /*point*/) {}
};

/// A piece of work's handle on progress and cancellation. `Progress{}` reports to nobody.
///
/// Work divides itself with part(). Parts add up in any order, so they can run in parallel, and a part
/// counts as done when it goes out of scope. Every report throws Cancelled once the user has cancelled.
class Progress {
public:
    Progress() = default;
    explicit Progress(ProgressListener& listener) : m_listener(&listener) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// A share, from 0 to 1, of this work. A subject, if given, labels the part's curves.
    Progress part(double share, Message subject = {}) const;
    /// A part whose stages and curves are not worth showing, such as one trial of a tuner.
    Progress quietPart(double share) const;

    void throwIfCancelled() const;
    /// A further share of this work is done.
    void advance(double share) const;
    void beginStage(const Message& stage) const;
    void plot(Curve curve, double x, double y) const;

private:
    Progress(const Progress& parent, double share, Message subject, bool quiet);
    void add(double share) const;

    ProgressListener* m_listener = nullptr;
    const Progress* m_parent = nullptr;
    double m_share = 1;
    Message m_subject;
    bool m_quiet = false;
    mutable std::atomic<double> m_done{0};
};

} // namespace plumbline
