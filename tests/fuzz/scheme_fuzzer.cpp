#include "io/formats/scheme/checks.h"

using namespace tw;
using namespace tw::scheme;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const Blob text(QByteArray(data, static_cast<qsizetype>(size)));
    Result<Scheme> read = Scheme().withFiles({{"Normal.txt", text}});
    if (!read)
        return 0;
    for (const Problem &problem : checkScheme(*read)) {
        FileSet files = read->files();
        if (problem.fix)
            std::get<FilesEdit>(problem.fix->edit)(files);
    }
    const Pixel chosen{255, 100, 0};
    if (read->set(*findKeyword("Doors"), {}, Colour::of(chosen)) && read->colour("Doors") != chosen)
        std::abort();
    return 0;
}
