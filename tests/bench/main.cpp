#include "core/base/parallel.h"
#include "tests/bench/row.h"

#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using plumbline::Matrix;

void write(const std::filesystem::path& file, const Matrix& values) {
    std::ofstream(file) << values.format({17, Eigen::DontAlignCols}) << '\n';
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace

/// Leaves a row's inputs, its result and its best time in a folder, for compare.py.
int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Use ./run bench\n";
        return 2;
    }
    plumbline::setThreadCount(1);
    plumbline::keepLibrariesSerial();
    const plumbline::BenchRow row = plumbline::benchRow();

    Matrix result;
    double best = std::numeric_limits<double>::infinity();
    for (const double until = processorSeconds() + 1; processorSeconds() < until;) {
        const double start = processorSeconds();
        result = row.work();
        best = std::min(best, processorSeconds() - start);
    }

    const std::filesystem::path folder = argv[1];
    std::filesystem::create_directories(folder / "inputs");
    for (const auto& [name, values] : row.inputs) {
        write(folder / "inputs" / name, values);
    }
    write(folder / "result", result);
    write(folder / "seconds", Matrix{{best}});
}
