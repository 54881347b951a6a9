#include "core/watch/fault_tests.h"

namespace plumbline {

FaultTests::FaultTests(const Noise& noise, Horizon horizon)
    : m_noise(noise),
      m_horizon(horizon),
      m_covariance(Eigen::Vector2d(noise.deviation * noise.deviation, noise.fading).asDiagonal()) {}

Innovation FaultTests::observe(const Residual& residual) {
    if (!m_last) {
        m_state[0] = residual.value;
    }
    const int elapsed = m_last ? residual.day - m_last->day : 1;
    const double kept = std::exp(-elapsed / m_noise.memory);
    m_last = residual;

    m_state[1] *= kept;
    m_covariance.row(1) *= kept;
    m_covariance.col(1) *= kept;
    m_covariance(0, 0) += m_noise.walk * elapsed;
    m_covariance(1, 1) += m_noise.fading * (1 - kept * kept);
    const double variance = m_covariance.sum() + m_noise.white + std::pow(residual.allowance, 2);
    const double innovation = residual.value - m_state.sum();
    const Eigen::Vector2d gain = m_covariance.rowwise().sum() / variance;
    m_state += gain * innovation;
    m_covariance -= gain * gain.transpose() * variance;

    renewHypotheses(residual.day, elapsed);
    const auto weigh = [&](Fault& fault, double unitFault) {
        fault.disturbance *= kept;
        const double signature = unitFault - fault.level - fault.disturbance;
        fault.level += gain[0] * signature;
        fault.disturbance += gain[1] * signature;
        fault.match += signature * innovation / variance;
        fault.information += signature * signature / variance;
        ++fault.readings;
    };
    for (Fault& step : m_steps) {
        weigh(step, 1);
    }
    for (Fault& drift : m_drifts) {
        weigh(drift, residual.day - drift.onset);
    }
    return {innovation, std::sqrt(variance)};
}

void FaultTests::settle() {
    m_state[0] = m_last->value - m_state[1];
    m_covariance(0, 0) += m_noise.white + m_noise.fading;
    m_steps.clear();
    m_drifts.clear();
}

void FaultTests::renewHypotheses(Day day, int elapsed) {
    if (day < m_horizon.from) {
        return;
    }
    std::erase_if(m_steps, [this](const Fault& step) { return step.readings >= m_horizon.stepReadings; });
    std::erase_if(m_drifts, [&](const Fault& drift) { return day - drift.onset > m_horizon.driftDays; });
    m_steps.push_back({day});
    if (const Day onset = day - elapsed;
        m_drifts.empty() || onset - m_drifts.back().onset >= m_horizon.driftSpacing) {
        m_drifts.push_back({onset});
    }
}

} // namespace plumbline
