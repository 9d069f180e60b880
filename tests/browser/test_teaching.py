"""Lessons, the coach and reviews, in the page."""

from playwright.sync_api import expect

from chasewidgets import rulesets
from tests.browser.lab import act, board, click

WIDTHS = (330, 530, 900)
FAULTS = """(board, widths) => widths.flatMap((width) => {
    board.style.width = `${width}px`;
    const parts = board.querySelectorAll(".cw-question-card :is(.cw-scene, .cw-question, input, button)");
    const faults = [...parts].filter((part) => {
        const box = part.getBoundingClientRect();
        for (let holder = part.parentElement; holder !== board.parentElement; holder = holder.parentElement) {
            const room = holder.getBoundingClientRect();
            const over = [room.top - box.top, room.left - box.left, box.bottom - room.bottom, box.right - room.right];
            if (Math.max(...over) > 1) return true;
        }
        return box.height < 12 || part.scrollWidth > Math.ceil(box.width) + 1;
    }).map((part) => `cut off: ${part.outerHTML}`);
    const control = board.querySelector(".cw-question-card :is(input, button)");
    const top = board.querySelector(".cw-teaching").getBoundingClientRect().top;
    if (parts.length < 3 || !control) faults.push("nothing to answer");
    else if (control.getBoundingClientRect().bottom - top > 400) faults.push("the answer is too far down");
    if (board.querySelector(".cw-log").clientWidth < 280) faults.push("the log is squeezed");
    return faults.map((fault) => `${width} px, ${fault}`);
})"""
# The steps are taken inside the page, since a hundred round trips from here would take minutes.
WALK = """async (board, [questions, widths]) => {
    const faultsIn = FAULTS, faults = [];
    const text = (selector) => board.querySelector(selector)?.textContent ?? "";
    for (const [index, question] of questions.entries()) {
        board.querySelectorAll(".cw-teaching .cw-buttons button")[1].click();
        const giveUp = Date.now() + 20_000;
        while (!text(".cw-count").startsWith(`Step ${index + 1} of`) || text(".cw-question") !== question) {
            if (Date.now() > giveUp) return [`step ${index + 1} never came`];
            await new Promise((resolve) => setTimeout(resolve, 10));
        }
        faults.push(...faultsIn(board, widths).map((fault) => `step ${index + 1}, ${fault}`));
    }
    return faults;
}""".replace("FAULTS", FAULTS)


def test_every_step_of_every_lesson_shows_its_question_and_control_at_any_width(lab):
    page = lab.open("cw.Launcher()", width=1600, reduced_motion="reduce")
    click(page, "Learn")
    for name in rulesets.NAMES:
        ruleset = rulesets.named(name)
        page.get_by_role("button", name=ruleset.title).first.click()
        for lesson in ruleset.lessons.values():
            click(page.locator(".cw-courses li", has_text=lesson.title), "Start the lesson")
            found = page.locator(".cw-board.cw-lesson", has=page.get_by_title(lesson.title, exact=True))
            questions = [step.question for step in lesson.steps]
            assert found.evaluate(WALK, [questions, list(WIDTHS)]) == [], lesson.title
            click(page, "All chases")


def test_a_lesson_gives_a_second_try_and_practice_and_can_be_taken_over(lab):
    page = lab.open("cw.TrackChase.lesson()")
    found = board(page)
    expect(found).to_contain_text("Who wants what")
    click(found, "Begin")
    box = found.get_by_label("Your answer")
    box.fill("43")
    act(found, "Enter")
    expect(found.locator(".cw-verdict")).to_contain_text("Not “43”. Try again.")
    page.keyboard.type("17")
    act(found, "Enter")
    expect(found.locator(".cw-verdict")).to_contain_text("You said “17”. The answer is: 16.")

    click(found, "Take over from here")
    act(page.locator(".cw-board.cw-play"), "Step")
    click(page, "Back to the lesson")
    expect(found.get_by_role("button", name="after question 1")).to_be_visible()

    for _ in rulesets.named("track").lessons["chase"].steps[1:]:
        act(found, "Next")
    click(found, "Next")
    expect(found).to_contain_text("0 of 1 right on the first try")
    with page.expect_download() as download:
        click(found, "Download my results")
    assert "43, then 17" in download.value.path().read_text("utf-8")
    click(found, "Practice what I missed")
    expect(page.get_by_text("Movement track: practice")).to_be_visible()


def test_a_coached_chase_leads_to_its_debrief(lab):
    page = lab.open("cw.PercentileChase.coach(seed=3)")
    found = page.locator(".cw-board.cw-coach")
    expect(found).to_contain_text("Who wants what")
    while not found.get_by_role("button", name="See the debrief").count():
        asked = found.locator(".cw-option:visible")
        act(found, asked.first.click if asked.count() else "Play on")
        expect(found.get_by_text("Playing out your options")).to_have_count(0)
    expect(found.locator(".cw-judgment").first).to_contain_text("of chases from here")
    click(found, "See the debrief")
    review = page.locator(".cw-board.cw-review")
    expect(review.locator(".cw-debrief svg")).to_be_visible()
    act(review, review.get_by_label("Turning points").get_by_role("button").first.click)
    expect(review.locator(".cw-judgment")).to_be_visible()
