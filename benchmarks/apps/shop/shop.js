const part = (id) => document.getElementById(id);
const say = (text) => (part("status").textContent = text);

/** Stands for a back end that answers in 30 ms. */
const onClick = (id, answer) => part(id).addEventListener("click", () => setTimeout(answer, 30));

onClick("add", () => {
  const product = part("product").value;
  if (!product) return say("Name a product");
  if (part("cart").children.length === 10) part("cart").firstChild.remove();
  part("cart").append(Object.assign(document.createElement("li"), { textContent: product }));
  part("product").value = "";
  say(`Added ${product}`);
});
onClick("empty", () => {
  part("cart").replaceChildren();
  say("The cart is empty");
});
onClick("order", () => say(`Ordered ${part("cart").children.length} for ${part("note").value}`));
part("like").addEventListener("click", () => part("likes").textContent++);

const now = () => performance.timeOrigin + performance.now();

window.shop = {
  sayLater(text, delay) {
    setTimeout(() => {
      say(text);
      this.saidAt = now();
    }, delay);
  },

  /** Each row is ten elements. */
  stock(rows) {
    const row = (i) =>
      `<div class="row"><div><span>Article ${i}</span><span>${i % 97} left</span></div>
       <div><a href="#${i}">Details</a><em>new</em><span><b>${i % 13}.99</b></span></div>
       <button id="buy-${i}">Buy ${i}</button></div>`;
    part("catalogue").innerHTML = Array.from({ length: rows }, (_, i) => row(i)).join("");
  },

  /** Changes the page in every frame. */
  tick() {
    const clock = part("catalogue").appendChild(document.createElement("p"));
    const frame = (time) => {
      clock.textContent = time;
      if (clock.isConnected) requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  },

  /** Changes the page as fast as it can for a while, and counts how often it could. */
  churn(millis, then) {
    const line = part("catalogue").appendChild(document.createElement("p"));
    const { port1, port2 } = new MessageChannel();
    const end = now() + millis;
    this.rounds = 0;
    port1.onmessage = () => {
      for (let i = 0; i < 200; i++) line.textContent = i;
      this.rounds++;
      if (now() < end) return port2.postMessage(0);
      line.remove();
      say(then);
    };
    port2.postMessage(0);
  },
};
