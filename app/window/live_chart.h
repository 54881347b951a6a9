#pragma once

#include "widgets/state/job.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace plumbline {

/// The curves of a running job, such as a tuner's convergence.
class LiveChart : public QChartView {
    Q_OBJECT

public:
    explicit LiveChart(QWidget* parent = nullptr);

    /// One curve, or a training curve and its validation curve.
    void setCurves(const std::vector<LiveCurve>& curves);

private:
    void dress();

    std::array<QLineSeries*, 2> m_series{};
    QValueAxis* m_x;
    QValueAxis* m_y;
};

/// What the curves show, for a caption.
Message describe(const LiveCurve& curve);

} // namespace plumbline
