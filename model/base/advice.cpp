#include "model/base/advice.h"

#include <atomic>

namespace tw {
namespace {

std::atomic<int> advisedWindows = 0;

} // namespace

QString advice(const QString &inWindow, const QString &onCommandLine)
{
    return advisedWindows > 0 ? inWindow : onCommandLine;
}

WindowAdvice::WindowAdvice()
{
    ++advisedWindows;
}

WindowAdvice::~WindowAdvice()
{
    --advisedWindows;
}

} // namespace tw
