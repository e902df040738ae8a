function totalOf(items) {
  let total = 0;
  for (const item of items) {
    total += item.price * item.count;
  }
  return total;
}

const cart = [
  { name: "tea", price: 4, count: 2 },
  { name: "cake", price: 3, count: 5 },
];
console.log("Total: " + totalOf(cart));
