#include "io/formats/jcrawl/records.h"

#include "model/base/tr.h"
#include "model/games/jcrawl/entities.h"
#include "model/games/jcrawl/game.h"

#include <QRegularExpression>

namespace tw::jcrawl {
namespace {

/// In the order of `kindIds`.
constexpr std::array keywords{"p_", "AI", "AI", "AI", "AI", "stationary", "patrol"};

bool spells(const QString &field, const char *word, Spelling spelling)
{
    const auto sensitivity = spelling == Spelling::Exact ? Qt::CaseSensitive : Qt::CaseInsensitive;
    return field.compare(QLatin1StringView(word), sensitivity) == 0;
}

Result<Kind> kindNamed(const QString &keyword, const QString &type, Spelling spelling)
{
    QStringList choices;
    for (std::size_t i = 0; i < kindIds.size(); ++i) {
        if (!spells(keyword, keywords[i], spelling))
            continue;
        if (static_cast<Kind>(i) == Kind::Player || spells(type, kindIds[i], spelling))
            return static_cast<Kind>(i);
        choices.append(kindIds[i]);
    }
    return Error{.cause = Tr::tr("\"%1\" is not a type that goes with %2. Choose from: %3.")
                              .arg(type.left(40), keyword, choices.join(", "))};
}

QStringList numberNamesOf(Kind kind)
{
    if (kind == Kind::Goblin)
        return {"x", "y", Tr::tr("target x"), Tr::tr("target y")};
    return kind == Kind::Archer ? QStringList{"x", "y", Tr::tr("direction")}
                                : QStringList{"x", "y"};
}

std::optional<int> directionNamed(const QString &field)
{
    const std::optional<Value> named = valueFromText(field, Direction::Up);
    return named ? std::optional(game().schema().codeOf(std::get<Direction>(*named)))
                 : std::nullopt;
}

/// Reads the record whose keyword is at `next`, and moves that past it.
Result<Entity> takeRecord(const QStringList &fields, qsizetype &next, Spelling spelling)
{
    const Result<Kind> kind = kindNamed(fields[next], fields.value(next + 1), spelling);
    if (!kind)
        return kind.error();
    next += *kind == Kind::Player ? 1 : 2;
    std::vector<int> numbers;
    for (const QString &name : numberNamesOf(*kind)) {
        const QString field = fields.value(next++);
        std::optional<int> number = integerOf(field, spelling);
        if (!number && spelling == Spelling::Loose && *kind == Kind::Archer && numbers.size() == 2)
            number = directionNamed(field);
        if (field.isEmpty())
            return Error{.cause = Tr::tr("The %1 of the %2 is missing.").arg(name, idOf(*kind))};
        if (!number) {
            return Error{.cause = Tr::tr("The %1 of the %2 is \"%3\", which is not a whole number "
                                         "that the game can hold.")
                                      .arg(name, idOf(*kind), field.left(40))};
        }
        numbers.push_back(*number);
    }
    Entity entity{idOf(*kind), {numbers[0], numbers[1]}};
    if (*kind == Kind::Archer)
        entity.fields[directionField] = game().schema().valueOfCode(numbers[2]);
    if (*kind == Kind::Goblin)
        entity.setTarget(Point{numbers[2], numbers[3]});
    return entity;
}

} // namespace

QString headerOf(Section section)
{
    static const std::array<QString, 4> headers{"", "[levelCount]", "[layout]", "[entity]"};
    return headers[static_cast<std::size_t>(section)];
}

std::optional<Section> sectionOfHeader(const QString &text, Qt::CaseSensitivity sensitivity)
{
    for (const Section section : {Section::Count, Section::Layout, Section::Entities}) {
        if (text.compare(headerOf(section), sensitivity) == 0)
            return section;
    }
    return {};
}

std::optional<int> integerOf(const QString &field, Spelling spelling)
{
    static const QRegularExpression zeroFraction(R"(\A[.,]0+\z)");
    qsizetype end = field.startsWith(u'+') || field.startsWith(u'-') ? 1 : 0;
    while (end < field.size() && field[end] >= u'0' && field[end] <= u'9')
        ++end;
    bool fits = false;
    const int number = QStringView(field).first(end).toInt(&fits);
    if (!fits)
        return {};
    const bool isWhole =
        end == field.size()
        || (spelling != Spelling::Exact && field.sliced(end).contains(zeroFraction));
    return isWhole ? std::optional(number) : std::nullopt;
}

bool isKeyword(const QString &field, Spelling spelling)
{
    return std::ranges::any_of(keywords,
                               [&](const char *word) { return spells(field, word, spelling); });
}

QString Record::text() const
{
    const Kind kind = kindOf(entity).value();
    QStringList fields{keywords[static_cast<std::size_t>(kind)]};
    if (kind != Kind::Player)
        fields << entity.kind;
    fields << QString::number(entity.at.x) << QString::number(entity.at.y);
    if (kind == Kind::Archer)
        fields << QString::number(game().schema().directionCodeIn(entity.fields).value_or(0));
    if (kind == Kind::Goblin)
        fields << QString::number(targetOf(entity).x) << QString::number(targetOf(entity).y);
    return fields.join(u',') + tail;
}

Result<std::vector<Record>> recordsIn(const QStringList &fields, Spelling spelling)
{
    std::vector<Record> records;
    for (qsizetype next = 0; next < fields.size();) {
        if (isKeyword(fields[next], spelling)) {
            const Result<Entity> entity = takeRecord(fields, next, spelling);
            if (!entity)
                return entity.error();
            records.push_back({*entity});
            continue;
        }
        // A comma within a field must not free a keyword when the tail is written.
        if (!records.empty())
            records.back().tail += u',' + QString(fields[next]).replace(u',', u';');
        ++next;
    }
    return records;
}

} // namespace tw::jcrawl
