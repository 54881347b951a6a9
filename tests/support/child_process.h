#pragma once

#ifdef __linux__
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace plumbline {

/// `work` returns the exit status.
template <class Work>
pid_t inChildProcess(const Work& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work());
    }
    return child;
}

inline int statusOf(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

inline void limitFileSize(rlim_t bytes) {
    const rlimit size{bytes, bytes};
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_FSIZE, &size);
    setrlimit(RLIMIT_CORE, &noCore);
}

} // namespace plumbline
#endif
