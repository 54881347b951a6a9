#pragma once

namespace plumbline {

/// The whole of `plumbline-cli`. Returns the exit status.
int runCommandLine(int& argc, char** argv);

} // namespace plumbline
