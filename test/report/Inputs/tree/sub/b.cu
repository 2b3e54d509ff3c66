void g() { cudaMissing(); }
