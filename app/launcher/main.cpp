/// Starts the program of its own name in the portable archive's lib/, with the loader and libraries that are
/// there. It is linked statically, so it needs nothing of the system, not even a shell.

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

int main(int argc, char** argv) {
    std::error_code failure;
    std::filesystem::path self = std::filesystem::canonical("/proc/self/exe", failure);
    if (failure) {
        self = std::filesystem::canonical(argv[0], failure);
    }
    const std::filesystem::path lib = self.parent_path() / "lib";

    // The system's own settings are for its own versions of these libraries.
    setenv("QT_PLUGIN_PATH", (lib / "plugins").c_str(), 1);
    setenv("QT_QPA_PLATFORM", "xcb", 1);
    setenv("QT_XCB_GL_INTEGRATION", "none", 1);
    setenv("FONTCONFIG_FILE", (lib / "fonts.conf").c_str(), 1);
    setenv("LOCPATH", (lib / "locale").c_str(), 1);
    // File names are UTF-8 whatever the locale, which then only chooses the language.
    if (const char* all = std::getenv("LC_ALL")) {
        setenv("LANG", std::string(all).c_str(), 1);
        unsetenv("LC_ALL");
    }
    setenv("LC_CTYPE", "C.UTF-8", 1);

    std::vector<std::string> words{
        lib / "ld-linux-x86-64.so.2", "--inhibit-cache", "--library-path", lib, "--argv0", self,
        lib / self.filename()};
    words.insert(words.end(), argv + 1, argv + argc);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    execv(arguments.front(), arguments.data());
    std::perror(arguments.front());
    return EXIT_FAILURE;
}
